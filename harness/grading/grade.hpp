#pragma once

#include "grading/grader.hpp"
#include "grading/overrides.hpp"
#include "grading/result.hpp"
#include "process/sandbox/sandbox.hpp"

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

// The two ways in: a whole class, and one submission.
namespace rehearse {

struct ClassRequest {
  std::filesystem::path suite;
  // A folder of submissions, or a platform's download.
  std::filesystem::path submissions;
  std::filesystem::path out;
  // What has to be hidden is added to it.
  SandboxOptions sandbox;
  GradingOptions options;
  // Grade only this share of the class.
  std::optional<Shard> shard;
};

// A class whose results are all in the store, which still has the folder locked.
struct GradedClass {
  std::filesystem::path folder;
  std::unique_ptr<Store> store;
  std::vector<Case> cases;
  // As Download has them.
  std::string platform;
  std::vector<std::string> unplaced;
  GradingEffort effort;
  // The name of the suite's folder.
  std::string title;
  Overrides overrides;
  // For work that the reports still have to do.
  std::size_t jobs = 1;
};

// The grading counts as finished only once its reports are written. Throws Error.
GradedClass grade_class(ClassRequest request);

// Grades one folder, archive or source file just as in a class, and keeps nothing. Throws Error,
// also if there is nothing to grade or it is refused.
SubmissionResult grade_one(std::span<const Case> cases, const std::filesystem::path& submission,
                           SandboxOptions sandbox, const GradingOptions& options);

} // namespace rehearse
