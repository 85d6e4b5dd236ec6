#include "process/emulator.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <gmock/gmock.h>

#include <random>

namespace rehearse {
namespace {

std::string wild_output(std::mt19937& random) {
  static const Words pieces{"\x1B[",      "\x1B[",    "\x1B[?", "\x1B",   "\x1B]",
                            "\x1B(",      "\x1B#",    ";",      ";",      "0",
                            "1",          "3",        "6",      "1049",   "99999999999999999999",
                            "\n",         "\r",       "\t",     "\b",     "\a",
                            "\x0E",       "é",        "日",     "\u0301", "\u200B",
                            "\U0001F600", "\xC2\x9B", "\xFF",   "\xE2"};
  std::string output;
  for (int count = 0; count < 400; ++count) {
    const bool is_letter = random() % 3 == 0;
    output += is_letter ? std::string(1, static_cast<char>('@' + random() % 63))
                        : pieces[random() % pieces.size()];
  }
  return output;
}

TEST(Emulator, WildOutputGivesAScreenOfItsSizeHoweverItIsCutUp) {
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    const TerminalSize size{10 + round % 7, 2 + round % 5};
    const std::string output = wild_output(random);
    Emulator whole(size);
    Emulator by_bytes(size);
    whole.show(output);
    for (const char& byte : output) {
      by_bytes.show({&byte, 1});
    }
    const std::string rows = whole.rows();
    ASSERT_EQ(by_bytes.rows(), rows) << visible(output);
    ASSERT_TRUE(is_text(rows)) << visible(output);
    ASSERT_LE(std::ssize(split_lines(rows)), size.rows);
  }
}

TEST(Emulator, SequencesThatOlderLibrariesCannotTakeDoNoHarm) {
  Emulator emulator({});
  emulator.show("\x1B[5b\x1B[" + std::string(100, ';') + "H\x1B]0;" + std::string(100'000, 'x') +
                "\aok");
  EXPECT_EQ(emulator.rows(), "ok\n");
}

TEST(Emulator, ArrowsFollowTheProgramsMode) {
  Emulator emulator({});
  EXPECT_EQ(emulator.bytes_of_key("\x1B[A"), "\x1B[A");
  emulator.show("\x1B[?1h");
  EXPECT_EQ(emulator.bytes_of_key("\x1B[A"), "\x1BOA");
  EXPECT_EQ(emulator.bytes_of_key("q"), "q");
}

} // namespace
} // namespace rehearse
