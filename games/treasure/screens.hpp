#pragma once

#include "treasure/hunt.hpp"

#include <optional>
#include <string>
#include <string_view>

// All that the game prints, spelled as in the assignment.
namespace treasure::screens {

inline constexpr std::string_view banner =
    "#######################################################\n"
    "# A treasure has been hidden at a location in a 10x10 #\n"
    "# gird. Guess where it is. You have 10 chances.       #\n"
    "#######################################################\n";

inline constexpr std::string_view prompt = "Enter your guess for X, Y: ";
inline constexpr std::string_view bad_guess =
    "Please enter two numbers from 1 to 10, such as 3 5.\n";

inline constexpr std::string_view usage =
    "usage: treasure [--seed N] [--treasure X,Y] [--reveal]\n"
    "  --seed N        hide the treasure in the same place for the same N\n"
    "  --treasure X,Y  hide it at this cell\n"
    "  --reveal        print its place in every round\n";

std::string round_heading(int round);
std::string location(Cell treasure);
std::string tips(const Hints& hints);
std::string grid(Cell guess, std::optional<Cell> previous_guess);
std::string ending(Cell treasure);

} // namespace treasure::screens
