#pragma once

#include "pacman/arcade.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace pacman {

// The maze is drawn again after every move, so this keeps a turn to about a megabyte.
inline constexpr int longest_side = 1000;

// LENGTH WIDTH SEED: exactly three positive whole numbers, the sides at most `longest_side`.
std::optional<Settings> parse_arguments(const std::vector<std::string_view>& arguments);

} // namespace pacman
