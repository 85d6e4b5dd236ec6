#include "pacman/dialogue.hpp"
#include "pacman/screens.hpp"

#include <gmock/gmock.h>

#include <array>
#include <random>
#include <sstream>

// The dialogue's wording is checked by the suite in transcripts/pacman.
namespace pacman {
namespace {

using testing::EndsWith;

std::string output_of(const std::vector<std::string_view>& arguments, const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  play(arguments, in, out);
  return out.str();
}

TEST(Screens, TheFinalScoreLooksLikeAJavaDouble) {
  EXPECT_THAT(screens::game_over({.hits = 8, .moves = 7}), EndsWith(" is 14.25\n"));
  EXPECT_THAT(screens::game_over({.moves = 2}), EndsWith(" is 19.5\n"));
  EXPECT_THAT(screens::game_over({.moves = 4}), EndsWith(" is 19.0\n"));
  EXPECT_THAT(screens::game_over({.moves = 80}), EndsWith(" is 0.0\n"));
  EXPECT_THAT(screens::game_over({.moves = 81}), EndsWith(" is -0.25\n"));
  EXPECT_THAT(screens::game_over({.hits = 20'000'040}), EndsWith(" is -1.0E7\n"));
  EXPECT_THAT(screens::game_over({.hits = 20'000'041}), EndsWith(" is -1.00000005E7\n"));
}

TEST(Screens, TheTableHasColumnsOfEight) {
  EXPECT_EQ(screens::scores({{.number = 12, .hits = 1, .moves = 4}}),
            "|  # Game|  # Hits| # Moves| # Score|\n"
            "|========|========|========|========|\n"
            "|      12|       1|       4|   18.50|\n");
}

TEST(Dialogue, TheInputMayEndAtEveryQuestion) {
  for (const char* input : {"", "1\n", "1\n1\n2\n", "1\n1\n2\nq\n2\n"}) {
    EXPECT_THAT(output_of({"12", "7", "111"}, input), EndsWith(".\n> \n")) << input;
  }
}

TEST(Dialogue, AsksOnceForEveryLineWhateverIsTypedInAnyMaze) {
  const std::array<std::string, 14> lines = {
      "1", "2", "3", "4", "w",        "a",    "s",
      "d", "q", "n", "",  "\xE0\xFF", {'\0'}, std::string(5000, '9')};
  constexpr std::size_t line_count = 200;
  std::mt19937 random(1);
  for (int size = 0; size < 49; ++size) {
    std::string input;
    for (std::size_t i = 0; i < line_count; ++i) {
      input += lines.at(random() % lines.size()) + '\n';
    }
    const std::string output =
        output_of({std::to_string(size / 7 + 1), std::to_string(size % 7 + 1), "1"}, input);
    std::size_t prompts = 0;
    for (auto at = output.find("\n> "); at != std::string::npos; at = output.find("\n> ", at + 1)) {
      ++prompts;
    }
    EXPECT_EQ(prompts, line_count + 1);
  }
}

} // namespace
} // namespace pacman
