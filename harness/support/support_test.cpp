#include "support/difference.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/file.hpp"
#include "support/path.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "support/units.hpp"

#include <gmock/gmock.h>

namespace rehearse {
namespace {

using namespace std::literals;
using testing::ElementsAre;

TEST(Text, SplitsLinesWithOrWithoutALastNewline) {
  EXPECT_THAT(split_lines("a\n\nb\n"), ElementsAre("a", "", "b"));
  EXPECT_THAT(split_lines("a\nb"), ElementsAre("a", "b"));
  EXPECT_THAT(split_lines(""), ElementsAre());
}

TEST(Text, QuotesOnlyWhatAShellWouldActOn) {
  const Words words{"ls", "a b", "it's", "", "$(x)", "a\x1B"};
  EXPECT_EQ(shell_quote(words), R"(ls 'a b' 'it'\''s' '' '$(x)' $'a\x1B')");
}

TEST(Unicode, MakesInvisibleCharactersVisible) {
  EXPECT_EQ(visible("é\t\x1B[0m\xE0\u00A0\u202E\n"), R"(é\t\x1B[0m\xE0\u{00A0}\u{202E}\n)");
  EXPECT_EQ(visible_lines("a\r\nb\0"sv), "a\\r\nb\\x00");
}

TEST(Unicode, CutsBetweenCharacters) {
  EXPECT_EQ(head("aé", 2), "a");
  EXPECT_EQ(tail("éa", 2), "a");
  EXPECT_EQ(head("aé", 9), "aé");
}

TEST(Unicode, DecodesFilesAsEditorsSaveThem) {
  EXPECT_EQ(decode_text_file("\xEF\xBB\xBFx\r\ny\r"), "x\ny\n");
  EXPECT_EQ(decode_text_file("\xFF\xFEx\0\r\0\n\0\x3D\xD8\x00\xDE"sv), "x\n\U0001F600");
  EXPECT_EQ(decode_text_file("\0x\0y"sv), "xy");
  EXPECT_THROW(decode_text_file("\xFF\xFEx"), Error);
}

TEST(Unicode, TellsUtf16WithoutAMarkHoweverItStarts) {
  for (const Encoding encoding : {Encoding::utf16_little, Encoding::utf16_big}) {
    for (const std::string_view text :
         {"a\n", "\r\n\r\nname", "\t\tint", "# 这是一个很长的中文注释"}) {
      EXPECT_EQ(encoding_of(from_utf8(text, encoding)), encoding) << text;
    }
    EXPECT_EQ(encoding_of(from_utf8("\"Имя\"", encoding), 1), encoding);
  }
  for (const std::string_view text :
       {""sv, "ab"sv, "a\0bb\0cc\0"sv, "caf\xE9"sv, "+/v8"sv, "名前"sv}) {
    EXPECT_EQ(encoding_of(text), Encoding::narrow) << text;
  }
}

TEST(Units, ReadsDurationsAndSizes) {
  EXPECT_EQ(parse_duration("1.5s"), 1500ms);
  EXPECT_EQ(parse_size("2 MB"), 2 * megabyte);
  for (const std::string_view bad : {"10", "0s", "-1s", "s", "1e9s", "99999999999999999999s"}) {
    EXPECT_EQ(parse_duration(bad), std::nullopt) << bad;
  }
}

TEST(Units, WritesNumbersWithoutNoise) {
  EXPECT_EQ(format_number(0.1 + 0.2), "0.3");
  EXPECT_EQ(format_number(10), "10");
  EXPECT_EQ(format_size(1536 * kilobyte), "1536KB");
}

TEST(Difference, SuggestsOnlyNearWords) {
  const Words keys{"expect", "exit", "send"};
  EXPECT_EQ(likely_meant("expcet", keys), "expect");
  EXPECT_EQ(likely_meant("banana", keys), std::nullopt);
}

TEST(File, ReplacingKeepsPermissionsAndLinks) {
  const TemporaryDirectory directory;
  const fs::path file = directory.write("file", "old");
  fs::permissions(file, fs::perms::owner_all);
  fs::create_symlink(file, directory.path() / "link");
  write_file(directory.path() / "link", "new");
  EXPECT_EQ(read_file(file), "new");
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_all);
  EXPECT_TRUE(fs::is_symlink(directory.path() / "link"));
}

TEST(File, RefusesAnEndlessFile) {
  EXPECT_THROW(read_file("/dev/zero", megabyte), Error);
}

} // namespace
} // namespace rehearse
