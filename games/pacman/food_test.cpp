#include "pacman/food.hpp"
#include "pacman/java_random.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace pacman {
namespace {

struct Sample {
  int length;
  int width;
  std::int64_t seed;
  int type;
  int row;
  int column;
};

TEST(Food, AgreesWithTheCoursesGeneratorOnJdk17) {
  const std::vector<Sample> samples = {
      {4, 5, 42, 1, 2, 1},
      {4, 13, 1, 3, 3, 1},
      {4, 16, 9876543210123, 3, 4, 1},
      {5, 5, 1, 1, 2, 2},
      {5, 5, 1, 2, 2, 2},
      {5, 5, 1, 3, 2, 1},
      {5, 6, 42, 3, 3, 2},
      {5, 8, 2147483647, 2, 2, 2},
      {5, 13, 333, 3, 5, 2},
      {5, 19, 1, 2, 2, 2},
      {6, 11, 9876543210123, 3, 7, 3},
      {6, 18, 111, 1, 8, 2},
      {7, 17, 42, 2, 2, 2},
      {7, 20, 111, 2, 3, 4},
      {8, 5, 2147483647, 1, 2, 2},
      {8, 6, 123, 1, 3, 3},
      {8, 6, 123, 2, 3, 3},
      {8, 6, 123, 3, 3, 3},
      {8, 6, 222, 1, 3, 2},
      {8, 6, 222, 2, 2, 3},
      {8, 6, 222, 3, 3, 2},
      {8, 7, 1, 1, 3, 1},
      {8, 13, 123, 1, 7, 3},
      {8, 15, 1, 3, 8, 1},
      {9, 7, 1, 3, 3, 4},
      {9, 13, 1, 3, 3, 4},
      {9, 16, 222, 1, 7, 4},
      {10, 5, 111, 3, 2, 1},
      {10, 14, 42, 2, 6, 7},
      {10, 17, 9876543210123, 3, 4, 1},
      {11, 13, 222, 2, 4, 8},
      {11, 13, 9876543210123, 3, 9, 3},
      {12, 7, 111, 1, 4, 2},
      {12, 7, 111, 2, 3, 6},
      {12, 7, 111, 3, 3, 6},
      {13, 11, 333, 2, 3, 7},
      {13, 15, 222, 3, 9, 7},
      {14, 11, 222, 1, 8, 1},
      {14, 13, 111, 2, 4, 6},
      {15, 6, 1, 2, 2, 10},
      {15, 8, 2147483647, 1, 4, 4},
      {15, 13, 2147483647, 2, 9, 10},
      {16, 12, 111, 1, 3, 2},
      {17, 13, 9876543210123, 2, 6, 9},
      {17, 17, 9876543210123, 1, 8, 6},
      {18, 5, 9876543210123, 1, 2, 1},
      {18, 7, 333, 1, 3, 2},
      {18, 9, 222, 1, 6, 2},
      {18, 14, 9876543210123, 2, 4, 15},
      {19, 6, 123, 3, 3, 14},
      {19, 11, 123, 1, 2, 2},
      {19, 12, 2147483647, 1, 5, 4},
      {19, 12, 2147483647, 2, 8, 8},
      {19, 12, 2147483647, 3, 5, 4},
      {20, 10, 1, 2, 6, 16},
      {20, 18, 123, 3, 9, 13},
      {20, 19, 222, 3, 13, 3},
      {20, 20, 9876543210123, 1, 17, 12},
      {20, 20, 9876543210123, 2, 7, 11},
      {20, 20, 9876543210123, 3, 7, 11},
  };
  for (const auto& [length, width, seed, type, row, column] : samples) {
    EXPECT_EQ(place_food({length, width, static_cast<MazeType>(type)}, seed),
              (Position{row, column}))
        << length << ' ' << width << ' ' << seed << ", type " << type;
  }
}

TEST(Food, TakesTheLastOpenCellWhereTheGeneratorWouldThrowOrHang) {
  EXPECT_EQ(place_food({6, 3, MazeType::horizontal}, 1), (Position{1, 4}));
  EXPECT_EQ(place_food({3, 6, MazeType::lower_triangle}, 1), (Position{4, 1}));
  EXPECT_EQ(place_food({4, 9, MazeType::upper_triangle}, 1), (Position{2, 2}));
}

TEST(Food, HasNoRoomWhereOnlyTheStartIsOpen) {
  EXPECT_EQ(place_food({1, 1, MazeType::horizontal}, 1), std::nullopt);
  EXPECT_EQ(place_food({3, 3, MazeType::horizontal}, 1), std::nullopt);
  EXPECT_EQ(place_food({9, 3, MazeType::lower_triangle}, 1), std::nullopt);
  EXPECT_EQ(place_food({3, 9, MazeType::upper_triangle}, 1), std::nullopt);
}

// A maze's ranges are too small to meet a rejected draw; this one rejects nearly half.
TEST(JavaRandom, RejectsUnfairDrawsAsJdk17Does) {
  JavaRandom random(1);
  for (const int expected : {215764588, 880641847, 874970313, 446064254, 77814904}) {
    EXPECT_EQ(random.next_int(0, 1'100'000'000), expected);
  }
}

} // namespace
} // namespace pacman
