#pragma once

#include "console.hpp"
#include "grading/grade.hpp"
#include "subcommand.hpp"

#include <filesystem>
#include <functional>
#include <vector>

// What `grade`, `merge` and `run --submission` share.
namespace rehearse {

struct SandboxArguments {
  bool no_sandbox = false;
  std::vector<std::filesystem::path> mounts;
  std::size_t user = 0;

  // Throws Error.
  SandboxOptions options() const;
};

// `given` must outlive the subcommand.
Subcommand with_sandbox_arguments(Subcommand subcommand, SandboxArguments& given);

// Writes the reports, and prints the summary.
Status report_class(const GradedClass& graded);

// Shows on the line how far a grading is, and how long the rest may take.
std::function<void(const GradingProgress&)> progress_shown_on(ProgressLine& line);

} // namespace rehearse
