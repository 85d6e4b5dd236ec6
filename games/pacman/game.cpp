#include "pacman/game.hpp"

namespace pacman {
namespace {

constexpr double food_points = 20;
constexpr double hit_cost = 0.5;
constexpr double move_cost = 0.25;

Position neighbour(Position position, Direction direction) {
  switch (direction) {
  case Direction::up:
    --position.row;
    break;
  case Direction::left:
    --position.column;
    break;
  case Direction::down:
    ++position.row;
    break;
  case Direction::right:
    ++position.column;
    break;
  }
  return position;
}

} // namespace

Outcome step(Game& game, Direction direction) {
  const Position target = neighbour(game.pacman, direction);
  const Terrain terrain = terrain_at(game.board.maze, target);
  if (terrain != Terrain::open) {
    ++game.hits;
    return terrain == Terrain::wall ? Outcome::hit_wall : Outcome::hit_boundary;
  }
  game.pacman = target;
  ++game.moves;
  return target == game.board.food ? Outcome::ate_food : Outcome::moved;
}

double score(const Game& game) {
  return food_points - hit_cost * static_cast<double>(game.hits) -
         move_cost * static_cast<double>(game.moves);
}

} // namespace pacman
