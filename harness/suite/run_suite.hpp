#pragma once

#include "suite/run_case.hpp"

#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace rehearse {

struct RunOptions {
  std::size_t jobs = 1;
  Strictness strictness = Strictness::tolerant;
  // Stands in for each case's own program, if not null.
  const Program* program = nullptr;
  // Run cases that are not graded on that program too.
  bool all = false;
};

// Both are called one at a time, from any thread.
struct RunListener {
  // With each result in the order of the cases, as soon as all before it are done. Its recordings
  // are dropped afterwards.
  std::function<void(const Case&, CaseResult&)> result;
  std::function<void(std::size_t done)> progress;
};

// Runs the cases side by side. The results are in the order of the cases.
std::vector<CaseResult> run_suite(std::span<const Case> cases, const RunOptions& options,
                                  const RunListener& listener = {});

// Loads the cases under these paths whose name or file holds `filter`, in either case. Throws Error
// that names every broken file, or says that there is no such case.
std::vector<Case> select_cases(std::span<const std::filesystem::path> paths,
                               std::string_view filter = {}, std::size_t jobs = 1);

} // namespace rehearse
