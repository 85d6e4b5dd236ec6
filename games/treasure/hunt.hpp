#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace treasure {

inline constexpr int grid_size = 10;
inline constexpr int last_round = 10;

// Both axes count from 1; y grows upwards.
struct Cell {
  int x = 0;
  int y = 0;

  bool operator==(const Cell&) const = default;
};

// The first tip: a distance of 0, 1 to 3, 4 to 6, or more.
enum class Nearness { found, close, middling, far };

// The second tip, which compares with the round before.
enum class Advice { closer, same, farther };

struct Hints {
  Nearness nearness = Nearness::found;
  std::optional<Advice> advice; // none in the first round, or for a find

  bool operator==(const Hints&) const = default;
};

// The Manhattan distance.
int distance(Cell from, Cell to);

Hints hints_for(Cell treasure, Cell guess, std::optional<Cell> previous_guess);

// Every cell is as likely, and a seed gives the same cell on every platform.
Cell draw_treasure(std::uint64_t seed);

// One game: a treasure and the guesses so far.
class Hunt {
public:
  explicit Hunt(Cell treasure) : treasure_(treasure) {}

  // Uses up a round.
  Hints guess(Cell cell);

  bool is_over() const;
  int next_round() const { return static_cast<int>(guesses_.size()) + 1; }
  std::optional<Cell> last_guess() const;

private:
  Cell treasure_;
  std::vector<Cell> guesses_;
};

} // namespace treasure
