#include "player/strategy.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <map>
#include <numeric>

namespace treasure {
namespace {

std::vector<Cell> all_cells() {
  std::vector<Cell> cells;
  for (int x = 1; x <= grid_size; ++x) {
    for (int y = 1; y <= grid_size; ++y) {
      cells.push_back({.x = x, .y = y});
    }
  }
  return cells;
}

// The cells for which `cost` is lowest.
template <typename Cost>
std::vector<Cell> cheapest(const std::vector<Cell>& cells, Cost cost) {
  std::vector<Cell> best;
  int lowest = std::numeric_limits<int>::max();
  for (const Cell cell : cells) {
    const int value = cost(cell);
    if (value < lowest) {
      lowest = value;
      best.clear();
    }
    if (value == lowest) {
      best.push_back(cell);
    }
  }
  return best;
}

// The number of suspects that the tips for `guess` would leave, summed over where the treasure is.
int doubt_after(Cell guess, std::optional<Cell> previous_guess, const std::vector<Cell>& suspects) {
  std::map<std::pair<Nearness, std::optional<Advice>>, int> groups;
  for (const Cell suspect : suspects) {
    if (suspect != guess) {
      const Hints hints = hints_for(suspect, guess, previous_guess);
      ++groups[{hints.nearness, hints.advice}];
    }
  }
  int doubt = 0;
  for (const auto& [hints, size] : groups) {
    doubt += size * size;
  }
  return doubt;
}

bool suits(const Plan& plan, Cell treasure) {
  const auto [low, high] = std::minmax(treasure.x, treasure.y);
  const bool on_edge = low == 1 || high == grid_size;
  return !(plan.off_diagonal && low == high) && !(plan.off_edge && on_edge);
}

} // namespace

std::optional<Cell> Strategy::answer(const Reading& turn) {
  if (!rounds_.empty()) {
    rounds_.back().reply = turn;
  }
  const bool script_done = !plan_.script.empty() && rounds_.size() == plan_.script.size();
  if (script_done || round() > last_round) {
    return std::nullopt;
  }
  const Cell guess = plan_.peek && turn.location ? *turn.location : choose();
  rounds_.push_back({.guess = guess, .previous_guess = last_guess()});
  return guess;
}

bool Strategy::spoilt_by_chance() const {
  return won_by_accident() || probe_fell_short_ || (located_ && !suits(plan_, *located_));
}

bool Strategy::won_by_accident() const {
  if (!plan_.script.empty()) {
    return !rounds_.empty() && round() <= last_round;
  }
  // Later guesses avoid every suspect until the plan says to win.
  return rounds_.size() == 1 && !plan_.peek;
}

Cell Strategy::choose() {
  if (!plan_.script.empty()) {
    return plan_.script[rounds_.size()];
  }
  const std::vector<Cell> cells = suspects();
  const bool probes_left = probes_made_ < plan_.probes.size();
  const bool may_win = !probes_left && round() >= plan_.win_from_round;
  if (cells.size() > 1) {
    // A plan that minds where the treasure is has to know that before it wins.
    return most_telling_guess(cells, may_win && !plan_.off_diagonal && !plan_.off_edge);
  }
  located_ = cells.front();
  if (may_win) {
    return cells.front();
  }
  // A round that only has to be used up may as well try another distance.
  return probe(cells.front(), probes_left ? plan_.probes[probes_made_++] : round());
}

std::vector<Cell> Strategy::suspects() const {
  std::vector<Cell> cells = all_cells();
  for (const Round& played : rounds_) {
    std::erase(cells, played.guess);
  }
  return cheapest(cells, [this](Cell cell) { return contradictions(cell); });
}

int Strategy::contradictions(Cell treasure) const {
  int count = 0;
  for (const auto& [guess, previous_guess, reply] : rounds_) {
    const Hints due = hints_for(treasure, guess, previous_guess);
    count += reply.nearness && reply.nearness != due.nearness ? 1 : 0;
    count += reply.advice && reply.advice != due.advice ? 1 : 0;
  }
  return count;
}

Cell Strategy::most_telling_guess(const std::vector<Cell>& suspects, bool may_win) const {
  std::vector<Cell> choices = all_cells();
  // In the first round every cell is a suspect, so one game in a hundred is won there by accident.
  if (!may_win && suspects.size() < choices.size()) {
    for (const Cell suspect : suspects) {
      std::erase(choices, suspect);
    }
  }
  const auto doubt = [&](Cell guess) {
    return doubt_after(guess, last_guess(), suspects);
  };
  const std::vector<Cell> best = cheapest(choices, doubt);
  // A program seeded by the clock hides the same treasure for a whole suite. Plans open at
  // different cells, so that one accidental win does not cut all their games short.
  const int variation =
      rounds_.empty() ? std::accumulate(plan_.probes.begin(), plan_.probes.end(), 0) : 0;
  return best[variation % best.size()];
}

// A cell in line with the treasure would not tell Manhattan distance from other kinds, and always
// the same side of it would not show a missing absolute value.
Cell Strategy::probe(Cell treasure, int steps) {
  std::vector<Cell> ring =
      cheapest(all_cells(), [&](Cell cell) { return std::abs(distance(cell, treasure) - steps); });
  probe_fell_short_ = probe_fell_short_ || distance(ring.front(), treasure) < steps;
  ring = cheapest(ring, [&](Cell cell) {
    if (cell == last_guess()) {
      return 2;
    }
    return cell.x == treasure.x || cell.y == treasure.y ? 1 : 0;
  });
  constexpr std::size_t sides = 4;
  return ring[rounds_.size() % sides * ring.size() / sides];
}

std::optional<Cell> Strategy::last_guess() const {
  if (rounds_.empty()) {
    return std::nullopt;
  }
  return rounds_.back().guess;
}

} // namespace treasure
