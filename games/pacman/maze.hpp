#pragma once

namespace pacman {

// Rows and columns count from 0, at the top left corner of the boundary.
struct Position {
  int row = 0;
  int column = 0;

  bool operator==(const Position&) const = default;
};

inline constexpr Position start_position{.row = 1, .column = 1};

// Numbered as in the maze menu.
enum class MazeType { lower_triangle = 1, upper_triangle, horizontal };

enum class Terrain { open, wall, boundary };

struct Maze {
  int length = 0; // columns, with the boundary
  int width = 0;  // rows, with the boundary
  MazeType type = MazeType::lower_triangle;
};

Terrain terrain_at(const Maze& maze, Position position);

} // namespace pacman
