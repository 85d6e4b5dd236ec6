#pragma once

#include "support/list.hpp"
#include "support/path.hpp"

#include <string>
#include <vector>

namespace rehearse {

// An entry of `forbid`.
struct SourceRule {
  // Code, in which white space does not matter.
  std::string code;
  double penalty = 1;
  std::string reason;

  bool operator==(const SourceRule&) const = default;
};

// The `submission` key: how to build and run a student's files, and what they may not hold.
struct SubmissionSettings {
  // Each is empty where it is to be worked out from the files.
  Words build;
  Words run;
  // The class or file to start, where several could be.
  std::string main;
  // Files, and folders of files, to lay over the student's. Absolute.
  std::vector<fs::path> overlay;
  std::vector<SourceRule> forbid;
  // No key sets it. False where the cases' own shell lines do all the starting.
  bool needs_program = true;

  bool operator==(const SubmissionSettings&) const = default;
};

} // namespace rehearse
