#pragma once

#include "treasure/hunt.hpp"

#include <optional>
#include <string_view>

namespace treasure {

// What could be made out in one turn of a program's output.
struct Reading {
  std::optional<Nearness> nearness;
  std::optional<Advice> advice;
  std::optional<Cell> location; // the optional X,Y line
};

// Goes by key words, so that a slip in the wording does not also derail the game.
Reading read_turn(std::string_view output);

} // namespace treasure
