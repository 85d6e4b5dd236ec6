#pragma once

#include "export/gradebook/layout.hpp"
#include "intake/submission.hpp"

#include <span>
#include <string>
#include <vector>

namespace rehearse {

// Whose mark a row of the gradebook gets.
struct Match {
  const Row* row = nullptr;
  // The gradebook's own for the student.
  std::string id;
  // Of the results: none if they lack the student, and several if it cannot be told which is meant.
  Words result_ids;
  // Why the row must get no mark although it has `result_ids`. Empty if it may.
  std::string doubt;
};

struct Matching {
  // One for each row that is a student's.
  std::vector<Match> matches;
  // The headings by which they were matched.
  Words headings;
};

// `students` are those of the results. Throws Error if their ids seem to be of another kind than
// the gradebook's.
Matching match_rows(const GradebookLayout& layout, std::span<const Student> students);

} // namespace rehearse
