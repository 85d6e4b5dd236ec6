#include "pacman/dialogue.hpp"

#include "console/input.hpp"
#include "pacman/arcade.hpp"
#include "pacman/arguments.hpp"
#include "pacman/screens.hpp"

#include <cctype>
#include <ostream>

namespace pacman {
namespace {

enum class MenuOption : std::int64_t { select_maze = 1, play, resume, view_scores, exit };

// Leaves the dialogue from whichever question was being asked.
struct EndOfInput {};

std::optional<Direction> direction_of(char key) {
  switch (key) {
  case 'W':
    return Direction::up;
  case 'A':
    return Direction::left;
  case 'S':
    return Direction::down;
  case 'D':
    return Direction::right;
  default:
    return std::nullopt;
  }
}

class Dialogue {
public:
  Dialogue(const Settings& settings, std::istream& in, std::ostream& out)
      : arcade_(settings), in_(in), out_(out) {}

  void run_main_menu() {
    while (true) {
      switch (MenuOption{ask_number(screens::main_menu)}) {
      case MenuOption::select_maze:
        select_maze();
        break;
      case MenuOption::play:
        start_game();
        break;
      case MenuOption::resume:
        resume_game();
        break;
      case MenuOption::view_scores:
        out_ << screens::scores(arcade_.finished_games());
        break;
      case MenuOption::exit:
        out_ << screens::goodbye;
        return;
      default:
        out_ << screens::invalid_input;
      }
    }
  }

private:
  std::string ask(std::string_view question) {
    out_ << question << screens::prompt << std::flush;
    const std::optional<std::string> line = console::read_line(in_);
    if (!line) {
      throw EndOfInput{};
    }
    return *line;
  }

  // Text counts as 0, which no menu offers.
  std::int64_t ask_number(std::string_view question) {
    return console::parse_integer(ask(question)).value_or(0);
  }

  // The key in upper case, or NUL if the answer is not one character.
  char ask_key(std::string_view question) {
    const std::string answer = ask(question);
    if (answer.size() != 1) {
      return '\0';
    }
    return static_cast<char>(std::toupper(static_cast<unsigned char>(answer.front())));
  }

  void select_maze() {
    std::int64_t choice = ask_number(screens::maze_menu);
    while (choice < static_cast<int>(MazeType::lower_triangle) ||
           choice > static_cast<int>(MazeType::horizontal)) {
      out_ << screens::invalid_input;
      choice = ask_number(screens::maze_menu);
    }
    const bool created = arcade_.create_maze(static_cast<MazeType>(choice));
    out_ << (created ? screens::maze_created : screens::maze_too_small);
  }

  void start_game() {
    if (arcade_.has_paused_game() && ask_key(screens::discard_question) == 'N') {
      return;
    }
    if (const std::optional<Game> game = arcade_.start_game()) {
      out_ << screens::scoring_rules;
      run_move_menu(*game);
    } else {
      out_ << screens::no_maze;
    }
  }

  void resume_game() {
    if (const std::optional<Game> game = arcade_.resume_game()) {
      out_ << screens::resumed;
      run_move_menu(*game);
    } else {
      out_ << (arcade_.has_maze() ? screens::no_paused_game : screens::no_maze);
    }
  }

  void run_move_menu(Game game) {
    while (true) {
      out_ << screens::board(game);
      const char key = ask_key(screens::move_menu);
      if (key == 'Q') {
        arcade_.pause(game);
        out_ << screens::paused;
        return;
      }
      const std::optional<Direction> direction = direction_of(key);
      if (!direction) {
        out_ << screens::invalid_input;
        continue;
      }
      switch (step(game, *direction)) {
      case Outcome::moved:
        break;
      case Outcome::hit_wall:
        out_ << screens::hit_wall;
        break;
      case Outcome::hit_boundary:
        out_ << screens::hit_boundary;
        break;
      case Outcome::ate_food:
        arcade_.finish(game);
        out_ << screens::board(game) << screens::game_over(game);
        return;
      }
    }
  }

  Arcade arcade_;
  std::istream& in_;
  std::ostream& out_;
};

} // namespace

void play(const std::vector<std::string_view>& arguments, std::istream& in, std::ostream& out) {
  const std::optional<Settings> settings = parse_arguments(arguments);
  if (!settings) {
    out << screens::bad_arguments;
    return;
  }
  out << screens::banner;
  try {
    Dialogue(*settings, in, out).run_main_menu();
  } catch (const EndOfInput&) {
    out << '\n'; // so that the shell's prompt starts on a line of its own
  }
}

} // namespace pacman
