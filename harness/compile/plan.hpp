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

  bool operator==(const FileHash&) const = default;
};

// One way to build a submission, worked out without running anything.
struct BuildPlan {
  // The files as they were handed in.
  std::vector<FileHash> hashes;
  Repairs repairs;
  std::vector<Violation> violations;

  // Repaired, and with the overlay. Empty if nothing was handed in.
  Files files;
  // The one among them in which the commands run. Empty for the top, or with its slash.
  std::string folder;
  // The source where the program starts, from there. Empty if we see none.
  std::string entry;
  // Empty if there is nothing to build.
  Words build;
  // It is not the suite's, nor `make`.
  bool is_our_build = false;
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

  // It is tried only in case the plan before it has a file too many or too few for the build, so
  // its failure tells the student nothing new.
  bool is_spare = false;

  // The same for two plans only if they give the same program.
  std::string fingerprint;
};

// Throws Error.
Files read_overlay(const SubmissionSettings& settings);

// The plans to try in turn until one builds, from the least repaired to the most. There is at
// least one. Throws Refusal.
std::vector<BuildPlan> plan_builds(const Submission& submission, const SubmissionSettings& settings,
                                   const Files& overlay);

// Looks at source in the languages that we know, outside comments and strings. Names match only
// whole.
std::vector<Violation> find_violations(const Files& files, const std::vector<SourceRule>& rules);

} // namespace rehearse
