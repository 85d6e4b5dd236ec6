// What YAML does to text as people type it.

#include "support/text.hpp"
#include "transcript/load.hpp"
#include "transcript/testing.hpp"

#include <gmock/gmock.h>

namespace rehearse {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

std::string error_of(const std::string& text) {
  try {
    parse(text);
  } catch (const TranscriptError& error) {
    return replace_all(error.what(), "/none/a.yaml:", "");
  }
  return "no error";
}

std::string sent(const std::string& value) {
  const Case test = parse("turns:\n  - send: " + value + "\nexit: 0\n");
  return to_source(test.step().turns.front().input.value_or(Input{}).text);
}

std::string expected(const std::string& text) {
  return to_source(parse(text).step().turns.front().expected.value_or(Template{}));
}

std::string repeated(std::string_view text, std::size_t count) {
  std::string all;
  for (; count > 0; --count) {
    all += text;
  }
  return all;
}

TEST(Yaml, EveryScalarIsTextAsTyped) {
  for (const char* const value : {"no", "010", "12:30", "null", "~", "Null", "NULL", "19.50",
                                  "0x1F", "-5", "true", "a#b", "nullable", "1e3", "=", "<<"}) {
    EXPECT_EQ(sent(value), value);
  }
  EXPECT_THAT(parse("args: [null, ~ , 010,NULL]\nexit: 0").step().args,
              testing::ElementsAre("null", "~", "010", "NULL"));
  EXPECT_EQ(parse("env: {null: ~}\nexit: 0").step().env.at("null"), "~");
}

TEST(Yaml, AnAbsentValueDoesNotBorrowTheNextKey) {
  EXPECT_THAT(error_of("env:\n  a:\n  null: b\nexit: 0"), StartsWith("2:3: `a` has no value"));
}

TEST(Yaml, ClearCommentsAreComments) {
  EXPECT_EQ(sent("5  # quit"), "5");
  EXPECT_EQ(sent("5 # quit"), "5");
  EXPECT_EQ(sent("'5' #1"), "5");
  EXPECT_EQ(parse("source: Main Menu    # where\nexit: 0 #ok").source, "Main Menu");
}

TEST(Yaml, TrapsAreRefusedWithThePlaceAndTheFix) {
  struct Trap {
    std::string value;
    std::string place;
    std::string advice;
  };
  const std::vector<Trap> traps{
      {"", "2:5", "has no value"},
      {"# Game", "2:13", "'# Game'"},
      {"> 5", "2:13", "'> 5'"},
      {">", "2:13", "'>'"},
      {"> ", "2:13", "'> '"},
      {"|", "2:13", "no indented lines"},
      {"| a |", "2:13", "'| a |'"},
      {"{{menu}}", "2:13", "'{{menu}}'"},
      {"{{menu}} more", "2:13", "'{{menu}} more'"},
      {"{{n:\\d+}}", "2:13", "'{{n:\\d+}}'"},
      {"a: b", "2:13", "'a: b'"},
      {"Name:", "2:13", "'Name:'"},
      {"[1]", "2:13", "'[1]'"},
      {"[1] Play", "2:13", "'[1] Play'"},
      {"- one", "2:13", "'- one'"},
      {"*** Hi ***", "2:13", "'*** Hi ***'"},
      {"&x text", "2:13", "'&x text'"},
      {"!Wow text", "2:13", "'!Wow text'"},
      {"! text", "2:13", "'! text'"},
      {"@..5", "2:13", "'@..5'"},
      {"Player #1 wins", "2:20", "'Player #1 wins'"},
      {"Game # one", "2:18", "'Game # one'"},
      {".  # .", "2:16", "'.  # .'"},
      {"\"Hi\" she said", "2:13", "'\"Hi\" she said'"},
      {"\"open", "2:13", "never closed"},
      {"'it''s", "2:13", "never closed"},
      {"\"open\n    prompt: x\"", "2:13", "never closed"},
      {"\"{{:\\d}}\"", "2:19", "single quotes"},
      {"one\n      two", "2:13", "joins these lines"},
      {"|\n        Maze\n      ####", "4:7", "|2"},
      {"|\n\tText", "3:1", "tab"},
      {std::string("a\0b", 3), "2:14", "{{0x00}}"},
      {"a\x04", "2:14", "{{0x04}}"},
      {"é caf\xE9", "2:18", "UTF-8"},
  };
  for (const Trap& trap : traps) {
    for (const char* const rest : {"", "\n    send: x\n  - expect: y\n"}) {
      EXPECT_THAT(error_of("turns:\n  - expect: " + trap.value + rest),
                  AllOf(StartsWith(trap.place + ": "), HasSubstr(trap.advice)))
          << trap.value << rest;
    }
  }
}

TEST(Yaml, RefusesWhatWouldBeDroppedUnseen) {
  EXPECT_THAT(error_of("turns:\n  - expect: a\n    expect: b"),
              StartsWith("3:5: the key 'expect' is given twice, first on line 2"));
  EXPECT_EQ(error_of("turns:\n  - expcet: a"), "2:5: unknown key 'expcet'; did you mean 'expect'?");
  EXPECT_THAT(error_of("exit: 0\n---\nexit: 1"), StartsWith("2:1: a second YAML document"));
  EXPECT_THAT(error_of("exit: 0\n...\nexit: 1"), StartsWith("3:1: "));
  EXPECT_THAT(error_of("  exit: 0\npoints: 1"), StartsWith("2:1: "));
  EXPECT_THAT(error_of("limits:\n\ttime: 1s\nexit: 0"),
              StartsWith("2:1: YAML does not allow a tab"));
  EXPECT_EQ(error_of("---\nexit: 0\n...\n"), "no error");
}

TEST(Yaml, NamesWhatAWebPageHasLeftInIt) {
  EXPECT_THAT(error_of("name:\u00A0a\nexit: 0"), StartsWith("1:6: this is a no-break space"));
  EXPECT_THAT(error_of("```yaml\nexit: 0\n```"), StartsWith("1:1: this is a Markdown fence"));
}

TEST(Yaml, AnchorsThatAreUsedWork) {
  const Case test = parse("turns:\n  - expect: &hi |\n      Hi\n    send: a\n  - expect: *hi\n");
  EXPECT_EQ(test.step().turns.at(1).expected, Template::literal("Hi\n"));
  EXPECT_THAT(error_of("args: &a [*a]"), HasSubstr("inside its own anchor"));
}

TEST(Yaml, AFileAsEditorsSaveItReadsAsTheCleanOne) {
  const std::string clean = "stdin: null\nstdout: |\n  one\n\n  two\n";
  std::string little_endian = "\xFF\xFE";
  for (const char byte : replace_all(clean, "\n", "\r\n")) {
    little_endian += {byte, '\0'};
  }
  for (const std::string& text :
       {replace_all(clean, "\n", "\r\n"), replace_all(clean, "\n", "\r"), "\uFEFF" + clean,
        "\uFEFF\uFEFF" + clean, little_endian, clean.substr(0, clean.size() - 1)}) {
    EXPECT_EQ(expected(text), "one\n\ntwo\n");
    EXPECT_EQ(parse(text).step().piped_input, "null");
  }
}

TEST(Yaml, RefusesWhatIsPastTheLimits) {
  EXPECT_THAT(error_of(std::string(max_transcript_size + 1, '#')), HasSubstr("larger than 8MB"));
  EXPECT_THAT(error_of("args: " + std::string(4'000'000, '[')), HasSubstr("more than 32 deep"));
  EXPECT_THAT(error_of("args: " + repeated("{a: ", 1'000'000)), HasSubstr("more than 32 deep"));
  EXPECT_THAT(error_of(repeated("- ", 100'000)), HasSubstr("more than 32 deep"));
  std::string aliases = "a: &a [x, x]\n";
  std::string snippets = "snippets:\n  a: " + std::string(100, 'x') + "\n";
  for (char name = 'b'; name <= 'z'; ++name) {
    const std::string previous(1, static_cast<char>(name - 1));
    aliases += std::string{name} + ": &" + name + " [" + repeated("*" + previous + ",", 9) + "x]\n";
    snippets += std::string("  ") + name + ": '" + repeated("{{" + previous + "}}", 9) + "'\n";
  }
  EXPECT_THAT(error_of(aliases), HasSubstr("aliases expand to more than"));
  EXPECT_THAT(error_of(snippets), HasSubstr("snippets expand to more than 32MB"));
}

TEST(Yaml, BracketsInTextAreNoFlood) {
  const std::string brackets(40'000, '[');
  EXPECT_EQ(expected("stdout: |\n  " + brackets), brackets + "\n");
  EXPECT_EQ(expected("stdout: '" + brackets + "'"), brackets);
}

TEST(Yaml, UnquotedTextIsReadAsTypedOrRefused) {
  for_all_seeded(
      [] {
        const std::string text(trim(replace_all(replace_all(*awkward_text(), "\n", ""), "\r", "")));
        RC_PRE(!text.starts_with('"') && !text.starts_with('\'') && !contains(text, "  # "));
        const std::string file = "stdout: " + text + "\n";
        if (error_of(file) == "no error") {
          RC_ASSERT(parse(file).step().turns.front().expected == parse_template(text));
        }
      },
      3000);
}

TEST(Yaml, ADamagedFileLoadsOrIsRefusedWithAPlace) {
  for_all_seeded(
      [] {
        std::string text =
            "args: [1, &a b]\nsnippets: {m: *a}\nturns:\n  - expect: |\n      {{m}}\n"
            "    prompt: \"> \"\n    send: null\n  - expect: 'x'\nexit: 0\n";
        const auto at = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, text.size()));
        text.replace(at, *rc::gen::inRange(0, 9), *awkward_text());
        RC_ASSERT(testing::Value(error_of(text),
                                 testing::MatchesRegex("no error|[0-9]+:[0-9]+: .+; .+")));
      },
      3000);
}

} // namespace
} // namespace rehearse
