#pragma once

#include "support/list.hpp"
#include "support/path.hpp"

namespace rehearse {

struct ImportOptions {
  // A pasted example, "-" for one on standard input, a folder of .in and .out files, or another
  // tool's tests.
  fs::path source;
  // That tool. Empty to go by the source's name.
  std::string from;
  // A folder, or a case's file for anything but pairs.
  fs::path out;
  Words prompts;
  bool force = false;
  // The reference and its arguments. If empty, the program of the suite at `out`, if it has one.
  Words command;
};

// Writes the cases, and tells of every guess, and of whether the reference passes them. Writes
// nothing if it throws Error for one of them.
void import_cases(const ImportOptions& options);

} // namespace rehearse
