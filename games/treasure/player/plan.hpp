#pragma once

#include "treasure/hunt.hpp"

#include <string_view>
#include <vector>

namespace treasure {

// How the player is to steer a game.
struct Plan {
  // If there are any, make just these guesses and stop.
  std::vector<Cell> script;
  // Once the treasure is located, guess at each of these distances from it, while rounds last.
  std::vector<int> probes;
  // Miss on purpose before this round. One past the last round loses the game.
  int win_from_round = 1;
  // Believe the treasure's place if the program prints it.
  bool peek = false;
  // Play again if x = y, which would hide that a program swaps the two.
  bool off_diagonal = false;
  // Play again if the treasure is on an edge, which would hide a missing absolute value.
  bool off_edge = false;
};

// Throws std::invalid_argument, which names the cause.
Plan parse_plan(const std::vector<std::string_view>& arguments);

} // namespace treasure
