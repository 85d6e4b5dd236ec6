#include "pacman/food.hpp"

#include "pacman/java_random.hpp"

namespace pacman {
namespace {

// Searches the rectangle with these two corners, both included.
std::optional<Position> last_open_cell(const Maze& maze, Position first, Position last) {
  for (int row = last.row; row >= first.row; --row) {
    for (int column = last.column; column >= first.column; --column) {
      const Position cell{.row = row, .column = column};
      if (cell != start_position && terrain_at(maze, cell) == Terrain::open) {
        return cell;
      }
    }
  }
  return std::nullopt;
}

} // namespace

std::optional<Position> place_food(const Maze& maze, std::int64_t seed) {
  const Position first{.row = 2, .column = 1};
  const Position last{.row = maze.width - 3, .column = maze.length - 3};
  if (!last_open_cell(maze, first, last)) {
    return last_open_cell(maze, start_position, {.row = maze.width - 2, .column = maze.length - 2});
  }
  JavaRandom random(seed);
  while (true) {
    const int column = random.next_int(first.column, last.column + 1);
    const int row = random.next_int(first.row, last.row + 1);
    const Position cell{.row = row, .column = column};
    if (terrain_at(maze, cell) == Terrain::open) {
      return cell;
    }
  }
}

} // namespace pacman
