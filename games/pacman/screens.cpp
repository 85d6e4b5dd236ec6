#include "pacman/screens.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace pacman::screens {
namespace {

char symbol(const Game& game, Position cell) {
  if (cell == game.pacman) {
    return 'P';
  }
  if (cell == game.board.food) {
    return '*';
  }
  const Terrain terrain = terrain_at(game.board.maze, cell);
  if (terrain == Terrain::open) {
    return '.';
  }
  return terrain == Terrain::wall ? '-' : '#';
}

// Java's Double.toString for a score: at least one decimal, and an exponent from ten million on.
std::string as_java_prints(double value) {
  const bool huge = std::abs(value) >= 1e7;
  const auto format = huge ? std::chars_format::scientific : std::chars_format::fixed;
  std::array<char, 32> buffer{};
  char* const end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, format).ptr;
  const std::string text(buffer.data(), end);

  const std::size_t exponent = text.find('e');
  std::string digits = text.substr(0, exponent);
  if (digits.find('.') == std::string::npos) {
    digits += ".0";
  }
  return huge ? digits + 'E' + std::to_string(std::stoi(text.substr(exponent + 1))) : digits;
}

} // namespace

std::string board(const Game& game) {
  std::string text;
  for (int row = 0; row < game.board.maze.width; ++row) {
    for (int column = 0; column < game.board.maze.length; ++column) {
      text += symbol(game, {.row = row, .column = column});
    }
    text += '\n';
  }
  return text;
}

std::string game_over(const Game& game) {
  return "Game has ended! Your score for this game is " + as_java_prints(score(game)) + '\n';
}

std::string scores(const std::vector<Game>& finished_games) {
  if (finished_games.empty()) {
    return "No completed games found.\n";
  }
  const auto cell = std::setw(8);
  std::ostringstream table;
  table << "|  # Game|  # Hits| # Moves| # Score|\n"
        << "|========|========|========|========|\n"
        << std::fixed << std::setprecision(2);
  for (const Game& game : finished_games) {
    table << '|' << cell << game.number << '|' << cell << game.hits;
    table << '|' << cell << game.moves << '|' << cell << score(game) << "|\n";
  }
  return table.str();
}

} // namespace pacman::screens
