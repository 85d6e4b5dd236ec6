#pragma once

#include <string_view>
#include <vector>

namespace treasure {

// How the player is to steer a game.
struct Plan {
  // Once the treasure is located, guess at each of these distances from it, while rounds last.
  std::vector<int> probes;
  // Miss on purpose before this round. One past the last round loses the game.
  int win_from_round = 1;
  // Believe the treasure's place if the program prints it.
  bool peek = false;
};

// Throws std::invalid_argument, which names the cause.
Plan parse_plan(const std::vector<std::string_view>& arguments);

} // namespace treasure
