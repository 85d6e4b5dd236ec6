#pragma once

#include "console/console.hpp"
#include "recording/recording.hpp"
#include "transcript/case.hpp"

namespace rehearse {

struct RecordOptions {
  fs::path file;
  bool force = false;
  // Uses the patterns offered for lines that vary, without asking, and so needs no seed.
  bool patterns = false;
  // `--seed` and `--clock`.
  ChanceOptions chance;
};

// Plays `command`, or else the program of the file's suite, and saves the case.
void record(const RecordOptions& options, const Words& command, const ConsoleOptions& console);

// For a run that a person plays. If it is to be recorded, it is scripted so that it can be
// replayed.
Conditions conditions_for_play(Case test, std::size_t step, const RecordOptions& options);

// Runs a command, which includes its arguments, for the person at the keyboard. With `notes_files`,
// the recording has those that it read and wrote. Throws as play_in does.
Recording play_command(const Command& command, Conditions conditions, const ConsoleOptions& console,
                       bool notes_files);

// Saves what `command` was seen to do, in a file that has been claimed. Then replays it, and tells
// of a crash and of lines that vary. Ctrl-C, which is how a person stops playing, is forgotten.
void keep_recording(const RecordOptions& options, const Command& command, Recording recording);

// The case that passes a program if it does just the same. The run must not have ended at a limit.
Case case_of(const Recording& recording, Case blank);

} // namespace rehearse
