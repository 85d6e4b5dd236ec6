#pragma once

#include "grading/effort.hpp"
#include "grading/intake/submission.hpp"
#include "grading/store/store.hpp"
#include "judge/script.hpp"
#include "process/sandbox/sandbox.hpp"

#include <filesystem>
#include <functional>
#include <span>

namespace rehearse {

struct GradingProgress {
  // The second round, which tries again, one at a time, what ran out of time in the first.
  bool alone = false;
  // In cases, within the round.
  std::size_t done = 0;
  std::size_t total = 0;
};

struct GradingOptions {
  std::size_t jobs = 1;
  Strictness strictness = Strictness::tolerant;
  // Run cases that are not graded too.
  bool all = false;
  // The results name each case's file relative to this, unless it is empty.
  std::filesystem::path suite;
  // Called one at a time, from any thread.
  std::function<void(const GradingProgress&)> progress;
  // Likewise, with each case as it is marked, its index, and the rules that the submission breaks.
  std::function<void(std::size_t, const CaseResult&, const std::vector<Violation>&)> marked;
};

// Builds, runs and marks the submissions, doing only what the store does not have yet, and saves a
// result for each. Throws Error only for what stops them all, such as a full disk.
GradingEffort grade_submissions(std::span<const Case> cases,
                                std::span<const Submission> submissions, const Sandbox& sandbox,
                                Store& store, const GradingOptions& options);

} // namespace rehearse
