#include "treasure/dialogue.hpp"
#include "treasure/options.hpp"

#include <gmock/gmock.h>

#include <sstream>
#include <stdexcept>

// The dialogue's wording is checked by the suite in transcripts/treasure.
namespace treasure {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

std::string output_of(const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  play({4, 8}, false, in, out);
  return out.str();
}

TEST(Options, TheLastOfARepeatedFlagCounts) {
  const Options options = parse_options({"--reveal", "--treasure", "1,2", "--seed", "1", "--reveal",
                                         "--treasure", "10,9", "--seed", "-2"});
  EXPECT_TRUE(options.reveal);
  EXPECT_EQ(options.treasure, (Cell{10, 9}));
  EXPECT_EQ(options.seed, -2);
}

TEST(Options, BadOnesAreRefused) {
  EXPECT_THROW(parse_options({"--seed"}), std::invalid_argument);
  EXPECT_THROW(parse_options({"--seed", "x"}), std::invalid_argument);
  EXPECT_THROW(parse_options({"--treasure", "0,11"}), std::invalid_argument);
  EXPECT_THROW(parse_options({"--tresure"}), std::invalid_argument);
}

TEST(Dialogue, TakesAGuessInEveryForm) {
  for (const char* input : {"4 8\n", "4,8\n", "4, 8\n", " 4 \t 8 \r\n", "4\n8\n", "4 8"}) {
    EXPECT_THAT(output_of(input), HasSubstr("You have found the treasure!")) << input;
  }
}

TEST(Dialogue, ABadGuessUsesNoRound) {
  const std::vector<std::string> bad_guesses = {"",
                                                "x",
                                                "0 5",
                                                "5 11",
                                                "4 8 1",
                                                "4,,8",
                                                "4\nx",
                                                "4294967300 8",
                                                "\xE0\xFF",
                                                {'\0'},
                                                std::string(1'000'000, '4')};
  for (const std::string& bad_guess : bad_guesses) {
    const std::string output = output_of(bad_guess + "\n4 8\n");
    EXPECT_THAT(output, HasSubstr("Please enter two numbers"));
    EXPECT_THAT(output, HasSubstr("You have found the treasure!"));
    EXPECT_THAT(output, Not(HasSubstr("Round 2")));
  }
}

TEST(Dialogue, TheEndOfInputGivesTheTreasureAway) {
  for (const char* input : {"", "3\n", "3 5\n", "x"}) {
    EXPECT_THAT(output_of(input), EndsWith("X, Y: \nThe treasure was at (4,8).\n")) << input;
  }
}

} // namespace
} // namespace treasure
