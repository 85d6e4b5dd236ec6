#include "treasure/screens.hpp"

namespace treasure::screens {
namespace {

std::string_view wording(Nearness nearness) {
  switch (nearness) {
  case Nearness::found:
    return "You have found the treasure!\n";
  case Nearness::close:
    return "The distance is no more than 3.\n";
  case Nearness::middling:
    return "The distance is no more than 6.\n";
  case Nearness::far:
    return "The distance is more than 6.\n";
  }
  return {};
}

std::string_view wording(Advice advice) {
  switch (advice) {
  case Advice::closer:
    return "You are closer.\n";
  case Advice::same:
    return "The same distance\n";
  case Advice::farther:
    return "You are farther.\n";
  }
  return {};
}

std::string coordinates(Cell cell) {
  return std::to_string(cell.x) + ',' + std::to_string(cell.y);
}

} // namespace

std::string round_heading(int round) {
  return "---- Round " + std::to_string(round) + " ----\n";
}

std::string location(Cell treasure) {
  return coordinates(treasure) + '\n';
}

std::string tips(const Hints& hints) {
  std::string text(wording(hints.nearness));
  if (hints.advice) {
    text += wording(*hints.advice);
  }
  return text;
}

std::string grid(Cell guess, std::optional<Cell> previous_guess) {
  std::string text;
  for (int y = grid_size; y >= 1; --y) {
    for (int x = 1; x <= grid_size; ++x) {
      const Cell cell{.x = x, .y = y};
      if (cell == guess) {
        text += '@';
      } else {
        text += cell == previous_guess ? 'P' : '.';
      }
    }
    text += ' ' + std::to_string(y) + '\n';
  }
  return text + "@ = current, P = previous\n";
}

std::string ending(Cell treasure) {
  return "The treasure was at (" + coordinates(treasure) + ").\n";
}

} // namespace treasure::screens
