#pragma once

#include "authoring/record.hpp"
#include "transcript/case.hpp"

#include <cstddef>
#include <string>

namespace rehearse {

struct PlayOptions {
  // No colours, and no keys that stand for lines.
  bool plain = false;
  bool single_keys = false;
  ScreenOptions screen;
  // Nothing is recorded if its file is empty.
  RecordOptions record;
  // Stands in for the suite's program, if not empty.
  Words command;
};

// One line for each suite that ships with rehearse.
std::string list_games();

// The suite of a bundled game, or else the one at that path. Throws Error.
Case find_game(const std::string& name);

// Its rules, its usual arguments and its keys.
std::string describe_game(const Case& game);

// Both return false, having said why, if the program crashed or met a limit.
bool play_game(const Case& game, const Words& args, const PlayOptions& options);
// Where the keyboard takes over, counting from 1. Each is 0 for the last.
struct Handover {
  std::size_t step = 0;
  std::size_t turn = 0;
};
// Runs the steps and types the inputs that come before.
bool play_case(const Case& given, const Handover& handover, const PlayOptions& options);

// A player's inputs are not in the case, and `stdin` leaves no turn at which to take over.
bool can_take_over(const Case& test, std::size_t step);

} // namespace rehearse
