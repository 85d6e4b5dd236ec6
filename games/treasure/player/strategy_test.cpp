#include "player/strategy.hpp"
#include "treasure/screens.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <random>
#include <set>
#include <stdexcept>

namespace treasure {
namespace {

using Distances = std::vector<int>;

// How far from the treasure each guess of a game was.
Distances play(Strategy& strategy, Cell treasure) {
  Hunt hunt(treasure);
  Distances distances;
  std::string output(screens::banner);
  while (!hunt.is_over()) {
    const std::optional<Cell> guess = strategy.answer(read_turn(output));
    if (!guess) {
      break;
    }
    distances.push_back(distance(*guess, treasure));
    output = screens::tips(hunt.guess(*guess)) + screens::grid(*guess, std::nullopt);
  }
  return distances;
}

// One game for each treasure, less the one that the first guess finds by accident.
std::vector<Distances> all_games(const Plan& plan) {
  std::vector<Distances> games;
  games.reserve(100);
  for (int cell = 0; cell < 100; ++cell) {
    Strategy strategy(plan);
    games.push_back(play(strategy, {cell % 10 + 1, cell / 10 + 1}));
  }
  EXPECT_EQ(std::erase(games, Distances{0}), 1U);
  return games;
}

// The treasures for which the player asks to play again, row by row.
std::vector<Cell> spoilers(const Plan& plan) {
  std::vector<Cell> cells;
  for (int cell = 0; cell < 100; ++cell) {
    const Cell treasure{cell % 10 + 1, cell / 10 + 1};
    Strategy strategy(plan);
    const Distances game = play(strategy, treasure);
    const bool ended = game.back() == 0 || game.size() == 10;
    if (ended && strategy.spoilt_by_chance()) {
      cells.push_back(treasure);
    }
  }
  return cells;
}

Cell opening(const Plan& plan) {
  return Strategy(plan).answer({}).value_or(Cell{});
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

TEST(Strategy, PlaysAgainAfterAnAccidentalWin) {
  EXPECT_THAT(spoilers({}), testing::ElementsAre(opening({})));
}

TEST(Strategy, FollowsAScriptAndStops) {
  Strategy strategy(parse_plan({"--guess", "1 1", "--guess", "10 4"}));
  EXPECT_EQ(play(strategy, {2, 2}), (Distances{2, 10}));
}

TEST(Strategy, PlaysAgainIfAScriptFindsTheTreasure) {
  const std::vector<Cell> script = {{3, 1}, {1, 2}};
  EXPECT_EQ(spoilers({.script = script}), script);
  EXPECT_THAT(spoilers({.script = std::vector<Cell>(10, {4, 8})}),
              testing::ElementsAre(Cell{4, 8}));
}

TEST(Strategy, PlaysAgainIfNoCellIsFarEnough) {
  const Plan plan = parse_plan({"--probe", "11"});
  const std::set<std::pair<int, int>> expected = {
      {5, 5}, {5, 6}, {6, 5}, {6, 6}, {opening(plan).x, opening(plan).y}};
  std::set<std::pair<int, int>> found;
  for (const auto [x, y] : spoilers(plan)) {
    found.emplace(x, y);
  }
  EXPECT_EQ(found, expected);
}

TEST(Strategy, PlaysAgainOnTheDiagonalIfAskedTo) {
  for (const Plan& plan :
       {parse_plan({"--off-diagonal"}), parse_plan({"--off-diagonal", "--lose"})}) {
    std::vector<Cell> cells = spoilers(plan);
    EXPECT_EQ(std::erase_if(cells, [](Cell cell) { return cell.x == cell.y; }), 10U);
    EXPECT_THAT(cells, testing::Each(opening(plan)));
  }
}

TEST(Strategy, PlaysAgainOnAnEdgeIfAskedTo) {
  const Plan plan = parse_plan({"--off-edge"});
  std::vector<Cell> cells = spoilers(plan);
  const auto on_edge = [](Cell cell) {
    return cell.x == 1 || cell.x == 10 || cell.y == 1 || cell.y == 10;
  };
  EXPECT_EQ(std::erase_if(cells, on_edge), 36U);
  EXPECT_THAT(cells, testing::ElementsAre(opening(plan)));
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
  EXPECT_THROW(parse_plan({"--probe", "12"}), std::invalid_argument);
  EXPECT_THROW(parse_plan({"--guess", "0 1"}), std::invalid_argument);
  EXPECT_THROW(parse_plan({"--win-in"}), std::invalid_argument);
  EXPECT_THROW(parse_plan({"win"}), std::invalid_argument);
}

} // namespace
} // namespace treasure
