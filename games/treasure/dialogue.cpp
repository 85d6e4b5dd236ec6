#include "treasure/dialogue.hpp"

#include "console/input.hpp"
#include "treasure/options.hpp"
#include "treasure/screens.hpp"

#include <ostream>

namespace treasure {
namespace {

// One line, or two joined where the first holds X alone.
std::optional<std::string> read_answer(std::istream& in) {
  std::optional<std::string> first = console::read_line(in);
  if (!first || !console::parse_integer(*first)) {
    return first;
  }
  const std::optional<std::string> second = console::read_line(in);
  if (!second) {
    return std::nullopt;
  }
  return *first + ',' + *second;
}

// Asks until the answer is a cell on the grid; nothing at the end of input.
std::optional<Cell> ask_guess(std::istream& in, std::ostream& out) {
  while (true) {
    out << screens::prompt << std::flush;
    const std::optional<std::string> answer = read_answer(in);
    if (!answer) {
      return std::nullopt;
    }
    if (const std::optional<Cell> guess = parse_cell(*answer)) {
      return guess;
    }
    out << screens::bad_guess;
  }
}

} // namespace

void play(Cell treasure, bool reveal, std::istream& in, std::ostream& out) {
  out << screens::banner;
  Hunt hunt(treasure);
  while (!hunt.is_over()) {
    const std::optional<Cell> previous_guess = hunt.last_guess();
    if (previous_guess) {
      out << '\n';
    }
    out << screens::round_heading(hunt.next_round());
    if (reveal) {
      out << screens::location(treasure);
    }
    const std::optional<Cell> guess = ask_guess(in, out);
    if (!guess) {
      out << '\n'; // ends the prompt's line
      break;
    }
    const Hints hints = hunt.guess(*guess);
    out << screens::tips(hints);
    if (hints.nearness != Nearness::found) {
      out << screens::grid(*guess, previous_guess);
    }
  }
  out << screens::ending(treasure);
}

} // namespace treasure
