#pragma once

#include "pacman/maze.hpp"

#include <cstdint>
#include <optional>

namespace pacman {

// The cell that the course's generator picks. Where that would throw or never finish, the last open
// cell in reading order; nothing if the start is the only open cell.
std::optional<Position> place_food(const Maze& maze, std::int64_t seed);

} // namespace pacman
