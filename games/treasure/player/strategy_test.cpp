#include "player/strategy.hpp"
#include "treasure/screens.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <random>
#include <stdexcept>

namespace treasure {
namespace {

using Distances = std::vector<int>;

// How far from the treasure each guess of a game was.
Distances play(const Plan& plan, Cell treasure) {
  Strategy strategy(plan);
  Hunt hunt(treasure);
  Distances distances;
  std::string output(screens::banner);
  while (!hunt.is_over()) {
    const Cell guess = strategy.answer(read_turn(output)).value_or(Cell{});
    distances.push_back(distance(guess, treasure));
    output = screens::tips(hunt.guess(guess)) + screens::grid(guess, std::nullopt);
  }
  return distances;
}

// One game for each treasure, less the one that the first guess finds by accident.
std::vector<Distances> all_games(const Plan& plan) {
  std::vector<Distances> games;
  games.reserve(100);
  for (int cell = 0; cell < 100; ++cell) {
    games.push_back(play(plan, {cell % 10 + 1, cell / 10 + 1}));
  }
  EXPECT_EQ(std::erase(games, Distances{0}), 1U);
  return games;
}

TEST(Strategy, WinsEarlyFromTheTipsAlone) {
  for (const Distances& game : all_games({})) {
    EXPECT_EQ(game.back(), 0);
    EXPECT_LE(game.size(), 6U);
  }
}

TEST(Strategy, WinsInTheTenthRound) {
  for (const Distances& game : all_games(parse_plan({"--win-in", "10"}))) {
    EXPECT_EQ(game.back(), 0);
    EXPECT_EQ(game.size(), 10U);
  }
}

TEST(Strategy, Loses) {
  for (const Distances& game : all_games(parse_plan({"--lose"}))) {
    EXPECT_NE(game.back(), 0);
  }
}

TEST(Strategy, HasTimeForFourProbesAndAWin) {
  // The last probe takes the plans through every opening.
  for (int last = 1; last <= 10; ++last) {
    const Distances probes = {3, 10, 10, last};
    for (const Distances& game : all_games({.probes = probes})) {
      ASSERT_GE(game.size(), 5U);
      EXPECT_EQ(Distances(game.end() - 5, game.end() - 1), probes);
      EXPECT_EQ(game.back(), 0);
    }
  }
}

TEST(Strategy, OpensElsewhereForOtherProbes) {
  EXPECT_NE(Strategy({.probes = {3, 4, 1, 2}}).answer({}),
            Strategy({.probes = {6, 7, 3, 4}}).answer({}));
}

TEST(Strategy, BelievesThePrintedPlaceOnlyWhenAskedTo) {
  const Reading turn = read_turn("---- Round 1 ----\r\n10,9\r\nEnter your guess for X, Y: ");
  EXPECT_EQ(Strategy(parse_plan({"--peek"})).answer(turn), (Cell{10, 9}));
  EXPECT_EQ(Strategy({}).answer(turn), Strategy({}).answer({}));
}

TEST(Strategy, MakesTenGuessesOnTheGridWhateverItIsTold) {
  const std::array<std::string, 9> noise = {
      "", "than 3", "no more than 6", "than 6", "closer", "farther", "same", "\n0,99\n", "\xE0"};
  std::mt19937 random(1);
  for (int game = 0; game < 100; ++game) {
    Strategy strategy({.probes = {10, 1}, .win_from_round = game % 11 + 1, .peek = true});
    for (int round = 1; round <= 10; ++round) {
      std::string output = noise.at(random() % noise.size());
      output += noise.at(random() % noise.size());
      const auto [x, y] = strategy.answer(read_turn(output)).value_or(Cell{});
      EXPECT_TRUE(x >= 1 && x <= 10 && y >= 1 && y <= 10) << x << ' ' << y;
    }
    EXPECT_EQ(strategy.answer({}), std::nullopt);
  }
}

TEST(Reading, FindsBothTipsOnOneLine) {
  const Reading reading = read_turn("the distance is no more than 6 You are Farther");
  EXPECT_EQ(reading.nearness, Nearness::middling);
  EXPECT_EQ(reading.advice, Advice::farther);
}

TEST(Plan, IsReadFromFlags) {
  EXPECT_EQ(parse_plan({"--probe", "3", "--probe", "10"}).probes, (Distances{3, 10}));
  EXPECT_THROW(parse_plan({"--probe", "11"}), std::invalid_argument);
  EXPECT_THROW(parse_plan({"--win-in"}), std::invalid_argument);
  EXPECT_THROW(parse_plan({"win"}), std::invalid_argument);
}

} // namespace
} // namespace treasure
