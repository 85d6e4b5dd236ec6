#include "pacman/maze.hpp"

namespace pacman {
namespace {

bool is_wall(const Maze& maze, Position position) {
  const auto [row, column] = position;
  switch (maze.type) {
  case MazeType::lower_triangle:
    return column > row;
  case MazeType::upper_triangle:
    return column < row;
  case MazeType::horizontal:
    return row % 2 == 0 && column != 1 && column != maze.length - 2;
  }
  return false;
}

} // namespace

Terrain terrain_at(const Maze& maze, Position position) {
  const auto [row, column] = position;
  if (row <= 0 || column <= 0 || row >= maze.width - 1 || column >= maze.length - 1) {
    return Terrain::boundary;
  }
  return is_wall(maze, position) ? Terrain::wall : Terrain::open;
}

} // namespace pacman
