#pragma once

#include "grading/build/plan.hpp"
#include "grading/intake/submission.hpp"
#include "suite/case_result.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rehearse {

// Only a graded submission has a score, which may be 0.
enum class Standing {
  graded,
  // It was refused, or a fault of ours or of the suite got in the way.
  not_graded,
  // Nothing was handed in.
  missing,
};

// "graded", "not-graded" or "missing".
std::string_view name_of(Standing standing);

// What one of the instructor's overrides did.
struct MarkChange {
  // Into the result's cases. Absent for the whole mark.
  std::optional<std::size_t> case_index;
  // The first is absent where there was no mark, and the second where there is still none.
  std::optional<double> before;
  std::optional<double> after;
  std::string reason;
};

// "The mark goes from 7 to 9." `case_name` is empty for the whole mark.
std::string describe(const MarkChange& change, std::string_view case_name);

// All that is known of one submission.
struct SubmissionResult {
  // Never empty. The first one's id is the submission's.
  std::vector<Student> students;
  bool late = false;
  Standing standing = Standing::graded;
  // Why it is not graded, is missing, or did not build. Otherwise empty.
  std::string reason;
  std::vector<FileHash> files;
  Repairs repairs;
  std::string build_log;
  // As BuildPlan has it.
  std::string fingerprint;
  // In the suite's order, each with its `file` relative to the suite; then one for each broken
  // source rule, with a score of 0 or less. Empty if it is missing or was refused.
  std::vector<CaseResult> cases;
  // What the suite is out of.
  double max_score = 0;
  // In the order in which they were applied. They are never stored.
  std::vector<MarkChange> overrides;

  const std::string& id() const { return students.front().id; }
  std::optional<double> score() const;
};

// "7.5", "not-graded" or "missing".
std::string mark_of(const SubmissionResult& result);

} // namespace rehearse
