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
// Types the inputs of the turns before `until`, or all of them if it is 0, and then hands over.
bool play_case(const Case& test, std::size_t until, const PlayOptions& options);

// A player's inputs are not in the case, and `stdin` leaves no turn at which to take over.
bool can_take_over(const Case& test);

} // namespace rehearse
