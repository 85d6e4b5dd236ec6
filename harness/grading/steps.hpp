#pragma once

#include "grading/grade.hpp"
#include "grading/intake/download.hpp"

#include <set>
#include <string>

// The steps of grade_class that merging and Slurm take too. All throw Error.
namespace rehearse {

std::filesystem::path folder_of_suite(const std::filesystem::path& suite);
std::vector<Case> cases_to_grade(const std::filesystem::path& suite);

void check_paths(const ClassRequest& request);

// Locks the folder, and reads its overrides. Refuses one that holds another shard than is asked
// for, the whole class counting as one.
GradedClass open_results(const ClassRequest& request, std::vector<Case> cases);

// Refuses a download with no submission, and an override for a student who is not known.
Download open_class(const ClassRequest& request, const GradedClass& graded);

// Who is in the class now.
struct Roll {
  // Only those that belong in this results folder.
  std::set<std::string> submissions;
  std::set<std::string> students;
};

// Whoever was graded before and is not on the roll stays on the list, as missing.
void mark_absent(const Roll& roll, const GradedClass& graded);

} // namespace rehearse
