#include "pacman/arcade.hpp"

#include "pacman/food.hpp"

#include <utility>

namespace pacman {

bool Arcade::create_maze(MazeType type) {
  const Maze maze{.length = settings_.length, .width = settings_.width, .type = type};
  const std::optional<Position> food = place_food(maze, settings_.seed);
  if (!food) {
    return false;
  }
  board_ = Board{.maze = maze, .food = *food};
  paused_.reset();
  return true;
}

std::optional<Game> Arcade::start_game() {
  paused_.reset();
  if (!board_) {
    return std::nullopt;
  }
  return Game{.board = *board_, .number = ++games_started_};
}

std::optional<Game> Arcade::resume_game() {
  return std::exchange(paused_, std::nullopt);
}

} // namespace pacman
