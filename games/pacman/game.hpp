#pragma once

#include "pacman/maze.hpp"

#include <cstdint>

namespace pacman {

enum class Direction { up, left, down, right };

enum class Outcome { moved, hit_wall, hit_boundary, ate_food };

// A maze with its food. It outlasts the games that are played in it.
struct Board {
  Maze maze;
  Position food;
};

// One game, from the start towards the food.
struct Game {
  Board board;
  std::int64_t number = 0;
  Position pacman = start_position;
  std::int64_t hits = 0;
  std::int64_t moves = 0;
};

// Tries one step, and counts it as either a move or a hit.
Outcome step(Game& game, Direction direction);

// The score of a finished game: always a whole number of quarters, and it may be negative.
double score(const Game& game);

} // namespace pacman
