#include "pacman/arcade.hpp"
#include "pacman/arguments.hpp"

#include <gtest/gtest.h>

namespace pacman {
namespace {

constexpr Settings pictured{.length = 12, .width = 7, .seed = 111};

Game game_in(MazeType type) {
  return {.board = {.maze = {12, 7, type}, .food = {3, 2}}};
}

std::int64_t number_of(const std::optional<Game>& game) {
  return game ? game->number : 0;
}

TEST(Maze, TrianglesLeaveTheDiagonalOpen) {
  const Maze lower{12, 7, MazeType::lower_triangle};
  const Maze upper{12, 7, MazeType::upper_triangle};
  EXPECT_EQ(terrain_at(lower, {3, 3}), Terrain::open);
  EXPECT_EQ(terrain_at(lower, {3, 4}), Terrain::wall);
  EXPECT_EQ(terrain_at(upper, {3, 3}), Terrain::open);
  EXPECT_EQ(terrain_at(upper, {3, 2}), Terrain::wall);
}

TEST(Maze, HorizontalWallsHaveAGapAtBothEnds) {
  const Maze maze{12, 7, MazeType::horizontal};
  EXPECT_EQ(terrain_at(maze, {2, 1}), Terrain::open);
  EXPECT_EQ(terrain_at(maze, {2, 2}), Terrain::wall);
  EXPECT_EQ(terrain_at(maze, {4, 9}), Terrain::wall);
  EXPECT_EQ(terrain_at(maze, {4, 10}), Terrain::open);
  EXPECT_EQ(terrain_at(maze, {3, 5}), Terrain::open);
}

TEST(Maze, TheBoundaryComesBeforeAWall) {
  for (const Position cell : {Position{0, 5}, Position{6, 5}, Position{2, 0}, Position{2, 11}}) {
    EXPECT_EQ(terrain_at({12, 7, MazeType::horizontal}, cell), Terrain::boundary);
  }
}

TEST(Game, AHitIsNotAMove) {
  Game game = game_in(MazeType::lower_triangle);
  EXPECT_EQ(step(game, Direction::right), Outcome::hit_wall);
  EXPECT_EQ(step(game, Direction::up), Outcome::hit_boundary);
  EXPECT_EQ(step(game, Direction::left), Outcome::hit_boundary);
  EXPECT_EQ(game.pacman, start_position);
  EXPECT_EQ(game.hits, 3);
  EXPECT_EQ(game.moves, 0);
}

TEST(Game, TheStepOntoTheFoodIsAMove) {
  Game game = game_in(MazeType::lower_triangle);
  EXPECT_EQ(step(game, Direction::down), Outcome::moved);
  EXPECT_EQ(step(game, Direction::down), Outcome::moved);
  EXPECT_EQ(step(game, Direction::right), Outcome::ate_food);
  EXPECT_EQ(score(game), 19.25);
}

TEST(Game, TheScoreIsNotClamped) {
  EXPECT_EQ(score({.hits = 8, .moves = 7}), 14.25);
  EXPECT_EQ(score({.hits = 40, .moves = 3}), -0.75);
}

TEST(Arcade, AGameNeedsAMaze) {
  Arcade arcade(pictured);
  EXPECT_FALSE(arcade.start_game());
  ASSERT_TRUE(arcade.create_maze(MazeType::horizontal));
  EXPECT_EQ(number_of(arcade.start_game()), 1);
}

TEST(Arcade, APausedGameIsResumedOnce) {
  Arcade arcade(pictured);
  arcade.pause({.number = 7});
  EXPECT_EQ(number_of(arcade.resume_game()), 7);
  EXPECT_FALSE(arcade.resume_game());
}

TEST(Arcade, ADiscardedGameKeepsItsNumberUsed) {
  Arcade arcade(pictured);
  arcade.create_maze(MazeType::horizontal);
  arcade.pause(arcade.start_game().value_or(Game{}));
  EXPECT_EQ(number_of(arcade.start_game()), 2);
  EXPECT_FALSE(arcade.has_paused_game());
}

TEST(Arcade, ANewMazeDropsThePausedGameAndKeepsTheScores) {
  Arcade arcade(pictured);
  arcade.create_maze(MazeType::horizontal);
  arcade.finish(arcade.start_game().value_or(Game{}));
  arcade.pause(arcade.start_game().value_or(Game{}));
  arcade.create_maze(MazeType::upper_triangle);
  EXPECT_FALSE(arcade.has_paused_game());
  EXPECT_EQ(arcade.finished_games().size(), 1U);
  EXPECT_EQ(number_of(arcade.start_game()), 3);
}

TEST(Arcade, AMazeWithNoRoomChangesNothing) {
  Arcade arcade({.length = 9, .width = 3, .seed = 1});
  ASSERT_TRUE(arcade.create_maze(MazeType::horizontal));
  arcade.pause(arcade.start_game().value_or(Game{}));
  EXPECT_FALSE(arcade.create_maze(MazeType::lower_triangle));
  EXPECT_TRUE(arcade.has_paused_game());
}

TEST(Arguments, AreLengthWidthAndSeed) {
  EXPECT_EQ(parse_arguments({"12", "7", "111"}), pictured);
  EXPECT_EQ(parse_arguments({"1000", "1", "9876543210123"}), (Settings{1000, 1, 9876543210123}));
}

TEST(Arguments, AreRefusedOtherwise) {
  const std::vector<std::vector<std::string_view>> refused = {{},
                                                              {"12", "7"},
                                                              {"12", "7", "1", "1"},
                                                              {"0", "7", "1"},
                                                              {"12", "-7", "1"},
                                                              {"12", "7", "0"},
                                                              {"12", "7", "x"},
                                                              {"1.5", "7", "1"},
                                                              {"1001", "7", "1"},
                                                              {"12", "1001", "1"},
                                                              {"4294967308", "7", "1"}};
  for (const auto& arguments : refused) {
    EXPECT_FALSE(parse_arguments(arguments)) << testing::PrintToString(arguments);
  }
}

} // namespace
} // namespace pacman
