#pragma once

#include "process/workspace.hpp"
#include "recording/recording.hpp"
#include "transcript/play_settings.hpp"

#include <functional>
#include <optional>
#include <string_view>

namespace rehearse {

// When a run that its conditions put on the plain terminal gets one like a person's.
enum class ScreenUse { never, if_it_must, if_it_draws, always };

// `--screen` and `--no-screen`.
struct ScreenOptions {
  bool always = false;
  bool never = false;

  // Throws Error.
  ScreenUse use(bool records) const;
};

struct ConsoleOptions {
  // Its keys work if our input is a terminal, and its colours if our output is one that wants them.
  PlaySettings play;
  // Shows input that does not come from a terminal, so that the output reads as a dialogue.
  bool echo_piped_input = false;
  // Passes on single keys even to a program that seems to edit lines.
  bool single_keys = false;
  // Where that shows only in the run, the program is started again, and typed the same.
  ScreenUse screen = ScreenUse::never;
  // Answers each turn's output until it first gives nothing. Then the keyboard takes over.
  std::function<std::optional<Typed>(std::string_view output)> script;
};

// For the workspace of play_in.
Care care_for(const ConsoleOptions& console);

// Makes one run for the person at our standard input and output. If we are interrupted or lose the
// terminal, the recording ends with the last turn that the program finished. Throws Error, and
// Interrupted if none was finished.
Recording play_in(Workspace& workspace, const Conditions& conditions,
                  const ConsoleOptions& options);

// Takes the last turn back, as if nothing had been typed in the one before. There must be two.
void drop_last_turn(Recording& recording);

} // namespace rehearse
