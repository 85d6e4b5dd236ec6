#pragma once

#include "pacman/game.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace pacman {

struct Settings {
  int length = 0;
  int width = 0;
  std::int64_t seed = 0;

  bool operator==(const Settings&) const = default;
};

// All that lasts from game to game: the board, the paused game, the numbering and the scores.
class Arcade {
public:
  explicit Arcade(const Settings& settings) : settings_(settings) {}

  // Replaces the board and drops a paused game. False, with no change, if food has no room.
  bool create_maze(MazeType type);

  // Takes the next number and discards a paused game. Nothing if there is no maze yet.
  std::optional<Game> start_game();

  // Hands the paused game back, if there is one.
  std::optional<Game> resume_game();

  void pause(const Game& game) { paused_ = game; }
  void finish(const Game& game) { finished_.push_back(game); }

  bool has_maze() const { return board_.has_value(); }
  bool has_paused_game() const { return paused_.has_value(); }
  const std::vector<Game>& finished_games() const { return finished_; }

private:
  Settings settings_;
  std::optional<Board> board_;
  std::optional<Game> paused_;
  std::vector<Game> finished_;
  std::int64_t games_started_ = 0;
};

} // namespace pacman
