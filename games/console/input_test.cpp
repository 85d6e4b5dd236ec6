#include "console/input.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace console {
namespace {

TEST(ReadLine, TrimsAndTellsAnEmptyLineFromTheEnd) {
  std::istringstream in(" a b\t\r\n\nlast");
  EXPECT_EQ(read_line(in), "a b");
  EXPECT_EQ(read_line(in), "");
  EXPECT_EQ(read_line(in), "last");
  EXPECT_EQ(read_line(in), std::nullopt);
}

TEST(ReadLine, DropsAllOfAnOverlongLine) {
  const std::string longest(longest_line, 'x');
  std::istringstream in(longest + "\n5" + std::string(1'000'000, ' ') + "x\nnext\n");
  EXPECT_EQ(read_line(in), longest);
  EXPECT_EQ(read_line(in), "");
  EXPECT_EQ(read_line(in), "next");
}

TEST(ParseInteger, ReadsWholeNumbers) {
  EXPECT_EQ(parse_integer("010"), 10);
  EXPECT_EQ(parse_integer("+3"), 3);
  EXPECT_EQ(parse_integer("-3"), -3);
  EXPECT_EQ(parse_integer("9223372036854775807"), INT64_MAX);
}

TEST(ParseInteger, RefusesAllElse) {
  for (const char* text : {"", "+", "-", "+-1", "1.0", "1 2", "0x1", "9223372036854775808"}) {
    EXPECT_EQ(parse_integer(text), std::nullopt) << text;
  }
}

} // namespace
} // namespace console
