#include "treasure/hunt.hpp"

#include <cstdlib>
#include <random>

namespace treasure {
namespace {

constexpr int close_limit = 3;
constexpr int far_limit = 6;

Nearness nearness_at(int steps) {
  if (steps == 0) {
    return Nearness::found;
  }
  if (steps <= close_limit) {
    return Nearness::close;
  }
  return steps <= far_limit ? Nearness::middling : Nearness::far;
}

Advice advice_for(int steps, int previous_steps) {
  if (steps == previous_steps) {
    return Advice::same;
  }
  return steps < previous_steps ? Advice::closer : Advice::farther;
}

} // namespace

int distance(Cell from, Cell to) {
  return std::abs(from.x - to.x) + std::abs(from.y - to.y);
}

Hints hints_for(Cell treasure, Cell guess, std::optional<Cell> previous_guess) {
  const int steps = distance(guess, treasure);
  Hints hints{.nearness = nearness_at(steps)};
  if (previous_guess && steps != 0) {
    hints.advice = advice_for(steps, distance(*previous_guess, treasure));
  }
  return hints;
}

Cell draw_treasure(std::uint64_t seed) {
  // The standard fixes the engine's numbers but not a distribution's. The remainder of 64 bits is
  // biased by less than one part in 10^18.
  std::mt19937_64 engine(seed);
  const int x = static_cast<int>(engine() % grid_size) + 1;
  const int y = static_cast<int>(engine() % grid_size) + 1;
  return {.x = x, .y = y};
}

Hints Hunt::guess(Cell cell) {
  const Hints hints = hints_for(treasure_, cell, last_guess());
  guesses_.push_back(cell);
  return hints;
}

bool Hunt::is_over() const {
  return next_round() > last_round || last_guess() == treasure_;
}

std::optional<Cell> Hunt::last_guess() const {
  if (guesses_.empty()) {
    return std::nullopt;
  }
  return guesses_.back();
}

} // namespace treasure
