#include "support/file.hpp"
#include "support/unicode.hpp"
#include "transcript/load.hpp"
#include "transcript/testing.hpp"
#include "transcript/write.hpp"

#include <gmock/gmock.h>

namespace rehearse {
namespace {

TEST(Write, GivesBackATidyFileAsItWas) {
  const std::string text = R"(name: Every key
source: "Part 1: menus"
points: 0.25
part_credit: 0.5
hidden: true
graded: false
program: [java, Game]
args: [12, "a,b", -x, "null"]
env:
  LEVEL: 010
limits: {time: 2s, wall: 30s, memory: 1GB, output: 2KB, processes: 3}
snippets:
  menu: |
    1. Play
    2. Quit
ignore: [spacing, case]
accept:
  - [gird, grid]
  - rewrite: '{{n:\d+}}.0'
    to: "{{n}}"
  - optional: Well done
only:
  - Score {{...}}
secret:
  find: at {{x:\d+}}
  args: [--at, "{{x}}"]
  range: {x: 1..10}
repeat: 50
covers: {x: 2..9}
inputs:
  args:
    - ["{{1..3}}", b]
  turns: 7
  rules:
    - after: Menu
      send: [1, 2]
stderr: ignore
turns:
  - expect: |2
        Game {{id:\d+}}
      {{menu}}
    prompt: "> "
    send: load {{id}}
  - expect: ""
    key: up
  - eof: true
  - expect: Bye.
exit: SIGABRT
)";
  EXPECT_EQ(write_case(parse(text), Case{}), text);
}

TEST(Write, ACaseStandsAloneOrLeansOnItsSuite) {
  const TemporaryDirectory suite;
  const std::string game = fs::canonical(suite.write("game.py", "")).string();
  suite.write("suite.yaml", "program: [python3, game.py]\nignore: case\nsnippets: {hi: Hello}");
  const Case test = load_case(suite.write("a.yaml", "turns: [{expect: Hello, send: a}]"));
  EXPECT_EQ(write_case(test, false), "name: a\nturns:\n  - expect: |\n      {{hi}}\n    send: a\n");
  EXPECT_EQ(write_case(test, true), "name: a\nprogram: [python3, " + game +
                                        "]\nignore: [case]\nturns:\n  - expect: Hello\n"
                                        "    send: a\n");
}

TEST(Write, AJavaCaseThatStandsAloneStillFindsItsClasses) {
  EXPECT_THAT(write_case(parse("program: [java, Game]\nexit: 0"), true),
              testing::HasSubstr("program: [java, -cp, /none, Game]"));
  EXPECT_THAT(write_case(parse("program: [java, -cp, 'out:/lib', Game]\nexit: 0"), true),
              testing::HasSubstr("program: [java, -cp, \"/none/out:/lib\", Game]"));
}

TEST(Write, AnyDialogueLoadsBackExactly) {
  for_all_seeded(
      [] {
        Case test{.snippets = {{"word", "word"}, {"two", "a\n"}}};
        for (int count = *rc::gen::inRange(0, 3); count > 0; --count) {
          test.step().turns.push_back({.expected = Template::literal(*awkward_text()),
                                       .input = Input{.text = Template::literal(*awkward_text())}});
        }
        test.step().turns.push_back({.expected = Template::literal(*awkward_text())});
        const Case loaded = parse(write_case(test, Case{}));
        RC_ASSERT(loaded.step().turns.size() == test.step().turns.size());
        for (std::size_t index = 0; index < test.step().turns.size(); ++index) {
          RC_ASSERT(loaded.step().turns[index].expected == test.step().turns[index].expected);
          RC_ASSERT(loaded.step().turns[index].input.value_or(Input{}).text ==
                    test.step().turns[index].input.value_or(Input{}).text);
        }
      },
      3000);
}

TEST(Write, AnyPipedCaseAndArgumentsLoadBackExactly) {
  for_all_seeded(
      [] {
        Case test{.steps = {{.piped_input = *awkward_text(),
                             .turns = {{.expected = Template::literal(*awkward_text())}}}}};
        const std::string word = *awkward_text();
        if (is_valid_utf8(word) && word.find('\0') == std::string::npos) {
          test.step().args = {word, word};
          test.step().env = {{"A", word}};
        }
        const Case loaded = parse(write_case(test, true));
        RC_ASSERT(loaded.step().piped_input == test.step().piped_input);
        RC_ASSERT(loaded.step().turns.front().expected == test.step().turns.front().expected);
        RC_ASSERT(loaded.step().args == test.step().args);
        RC_ASSERT(loaded.step().env == test.step().env);
      },
      3000);
}

TEST(Write, EveryKeyLoadsBackExactly) {
  for (int byte = 0; byte < 256; ++byte) {
    const Template key = Template::literal(std::string(1, static_cast<char>(byte)));
    const Case test{
        .steps = {{.turns = {{.input = Input{InputKind::key, key}}, {.expected = Template{}}}}}};
    EXPECT_EQ(parse(write_case(test, true)).step().turns[0].input.value_or(Input{}).text, key)
        << byte;
  }
}

} // namespace
} // namespace rehearse
