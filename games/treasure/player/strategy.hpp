#pragma once

#include "player/plan.hpp"
#include "player/reading.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace treasure {

// Locates the treasure from the tips, then carries out a plan. It has no randomness of its own, and
// tips that are missing or contradict each other never stop it: judging them is not its job.
class Strategy {
public:
  explicit Strategy(Plan plan) : plan_(std::move(plan)) {}

  // The answer to a turn; nothing once the script or all ten guesses are made.
  std::optional<Cell> answer(const Reading& turn);

  // Call once the game has ended: whether the treasure lay where the plan could not be carried out.
  bool spoilt_by_chance() const;

private:
  struct Round {
    Cell guess;
    std::optional<Cell> previous_guess;
    Reading reply;
  };

  bool won_by_accident() const;
  Cell choose();
  // The cells not yet guessed that contradict the fewest tips. Never empty.
  std::vector<Cell> suspects() const;
  int contradictions(Cell treasure) const;
  Cell most_telling_guess(const std::vector<Cell>& suspects, bool may_win) const;
  Cell probe(Cell treasure, int steps);
  std::optional<Cell> last_guess() const;
  int round() const { return static_cast<int>(rounds_.size()) + 1; }

  Plan plan_;
  std::vector<Round> rounds_;
  std::size_t probes_made_ = 0;
  bool probe_fell_short_ = false;
  std::optional<Cell> located_;
};

} // namespace treasure
