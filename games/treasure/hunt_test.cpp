#include "treasure/hunt.hpp"

#include <gtest/gtest.h>

#include <map>

namespace treasure {
namespace {

TEST(Distance, IsManhattan) {
  EXPECT_EQ(distance({3, 5}, {4, 8}), 4);
  EXPECT_EQ(distance({10, 1}, {1, 10}), 18);
}

TEST(Hints, TheBandsEndAtThreeAndSix) {
  const std::map<int, Nearness> bands = {{0, Nearness::found},    {1, Nearness::close},
                                         {3, Nearness::close},    {4, Nearness::middling},
                                         {6, Nearness::middling}, {7, Nearness::far}};
  for (const auto& [steps, nearness] : bands) {
    EXPECT_EQ(hints_for({1, 1}, {1, 1 + steps}, std::nullopt), Hints{nearness}) << steps;
  }
}

TEST(Hunt, AdviceComparesWithTheRoundBefore) {
  Hunt hunt({4, 8});
  EXPECT_EQ(hunt.guess({3, 5}).advice, std::nullopt);
  EXPECT_EQ(hunt.guess({5, 9}).advice, Advice::closer);
  EXPECT_EQ(hunt.guess({3, 7}).advice, Advice::same);
  EXPECT_EQ(hunt.guess({3, 6}).advice, Advice::farther);
}

TEST(Hunt, AFindEndsItWithNoAdvice) {
  Hunt hunt({4, 8});
  hunt.guess({8, 4});
  EXPECT_FALSE(hunt.is_over());
  EXPECT_EQ(hunt.guess({4, 8}), Hints{Nearness::found});
  EXPECT_TRUE(hunt.is_over());
}

TEST(Hunt, TenMissesEndIt) {
  Hunt hunt({4, 8});
  for (int round = 1; round <= 10; ++round) {
    EXPECT_FALSE(hunt.is_over());
    EXPECT_EQ(hunt.next_round(), round);
    hunt.guess({1, 1});
  }
  EXPECT_TRUE(hunt.is_over());
}

TEST(Draw, IsEvenOverTheWholeGrid) {
  std::map<std::pair<int, int>, int> counts;
  for (std::uint64_t seed = 0; seed < 20'000; ++seed) {
    const Cell cell = draw_treasure(seed);
    ++counts[{cell.x, cell.y}];
  }
  EXPECT_EQ(counts.size(), 100U);
  for (int x = 1; x <= 10; ++x) {
    for (int y = 1; y <= 10; ++y) {
      EXPECT_NEAR((counts[{x, y}]), 200, 70) << x << ',' << y; // five standard deviations
    }
  }
}

} // namespace
} // namespace treasure
