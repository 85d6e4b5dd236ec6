#pragma once

#include "intake/submission.hpp"
#include "language/language.hpp"

#include <string>
#include <vector>

namespace rehearse {

// The first place where a rule is broken.
struct Violation {
  SourceRule rule;
  std::string file;
  int line = 0;
};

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
  Words build;
  // Empty if we know of no way to run it before the build.
  Words run;
  // What to tell the student if that stays so.
  std::string why_no_run;
  // Null if there is no source in any that we know.
  const Language* language = nullptr;
  // The build is the student's or the suite's own, so a program that it makes outranks `run`.
  bool look_for_program = false;
  // The names that such a program is likely to have, best first.
  Words likely_names;

  // The same for two plans only if they give the same program.
  std::string fingerprint;
};

// Throws Error.
Files read_overlay(const SubmissionSettings& settings);

// Throws Refusal.
BuildPlan plan_build(const Submission& submission, const SubmissionSettings& settings,
                     const Files& overlay);

// Looks at source in the languages that we know, outside comments and strings. Names match only
// whole.
std::vector<Violation> find_violations(const Files& files, const std::vector<SourceRule>& rules);

} // namespace rehearse
