#pragma once

#include "grading/intake/files.hpp"
#include "transcript/grading.hpp"

#include <optional>
#include <set>
#include <string>
#include <vector>

namespace rehearse {

// One way to make a program of a submission's files.
struct Recipe {
  // The file where the program starts.
  std::string entry;
  // The source files that are part of it.
  std::set<std::string> sources;
  std::vector<std::string> build;
  std::vector<std::string> run;
  // What had to be chosen or left out.
  Repairs notes;
};

// One for each language. Each gives nothing if there is no such source, and a recipe with no
// `run` if there is no place to start.
std::optional<Recipe> java_recipe(const Files& files, const SubmissionSettings& settings);
std::optional<Recipe> native_recipe(const Files& files, const SubmissionSettings& settings);
std::optional<Recipe> python_recipe(const Files& files, const SubmissionSettings& settings);

// Names each file after its public class, and drops a `package` line where it can only do harm.
void repair_java(Files& files, const SubmissionSettings& settings, Repairs& repairs);

} // namespace rehearse
