#pragma once

#include "grading/intake/files.hpp"
#include "grading/intake/submission.hpp"
#include "grading/source/rules.hpp"
#include "transcript/grading.hpp"

#include <string>
#include <vector>

namespace rehearse {

struct FileHash {
  std::string path;
  std::uint64_t size = 0;
  std::string sha256;
};

// A submission made ready to build, without running anything.
struct BuildPlan {
  // The files as they were handed in.
  std::vector<FileHash> hashes;
  Repairs repairs;
  std::vector<Violation> violations;

  // Repaired, and with the overlay. Empty if nothing was handed in.
  Files files;
  // Empty if there is nothing to build.
  std::vector<std::string> build;
  // Empty if we know of no way to run it before the build.
  std::vector<std::string> run;
  // The build is the student's or the suite's own, so a program that it makes outranks `run`.
  bool look_for_program = false;
  // The names that such a program is likely to have, best first.
  std::vector<std::string> likely_names;

  // The same for two plans only if they give the same program.
  std::string fingerprint;
};

// Throws Error.
Files read_overlay(const SubmissionSettings& settings);

// Throws Refusal.
BuildPlan plan_build(const Submission& submission, const SubmissionSettings& settings,
                     const Files& overlay);

} // namespace rehearse
