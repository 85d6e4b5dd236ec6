#pragma once

#include "process/sandbox/sandbox.hpp"
#include "report/class/summary.hpp"
#include "review/graded_class.hpp"

#include <span>

// The ways in: a whole class and then its reports, or one submission.
namespace rehearse {

struct ClassRequest {
  fs::path suite;
  // A folder of submissions, or a platform's download.
  fs::path submissions;
  fs::path out;
  // What has to be hidden is added to it.
  SandboxOptions sandbox;
  EngineOptions options;
  // Grade only this share of the class.
  std::optional<Shard> shard;
  // The students whose submissions are built and run afresh. An empty list means everyone.
  std::optional<Words> rerun;
};

// The grading counts as finished only once its reports are written. Throws Error.
GradedClass grade_class(const ClassRequest& request);

// Grades one folder, archive or source file just as in a class, and keeps nothing. Throws Error,
// also if there is nothing to grade or it is refused.
SubmissionResult grade_one(std::span<const Case> cases, const fs::path& submission,
                           SandboxOptions sandbox, const EngineOptions& options);

// Writes results.json, grades.csv, index.html, students/ and feedback/, reading a few submissions
// at a time, and then notes in the store that the grading has finished. Throws Error.
ClassSummary write_class_reports(const GradedClass& graded);

} // namespace rehearse
