#pragma once

#include "console/console.hpp"
#include "recording/recording.hpp"
#include "transcript/case.hpp"

namespace rehearse {

struct RecordOptions {
  fs::path file;
  bool force = false;
  // Uses the patterns offered for lines that vary, without asking.
  bool patterns = false;
};

// Plays `command`, or else the program of the file's suite, and saves the case.
void record(const RecordOptions& options, const Words& command, const ConsoleOptions& console);

// Saves what `command` was seen to do, in a file that has been claimed. Then replays it, and tells
// of a crash and of lines that vary. Ctrl-C, which is how a person stops playing, is forgotten.
void keep_recording(const RecordOptions& options, const Command& command, Recording recording);

// The case that passes a program if it does just the same. The run must not have ended at a limit.
Case case_of(const Recording& recording, Case blank);

} // namespace rehearse
