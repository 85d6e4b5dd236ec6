#pragma once

#include "treasure/hunt.hpp"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace treasure {

struct Options {
  std::optional<std::int64_t> seed;
  std::optional<Cell> treasure; // outranks the seed
  bool reveal = false;
  bool help = false;
};

// Of a flag given twice the last counts. Throws std::invalid_argument, which names the cause.
Options parse_options(const std::vector<std::string_view>& arguments);

// A cell on the grid, written "3 5", "3,5" or "3, 5".
std::optional<Cell> parse_cell(std::string_view text);

} // namespace treasure
