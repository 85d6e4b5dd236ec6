#include "authoring/case_command.hpp"
#include "authoring/example.hpp"
#include "authoring/painter.hpp"
#include "authoring/record.hpp"
#include "authoring/varying.hpp"
#include "judge/judge.hpp"
#include "support/text.hpp"
#include "transcript/load.hpp"
#include "transcript/testing.hpp"
#include "transcript/write.hpp"

#include <gmock/gmock.h>

#include <csignal>

namespace rehearse {
namespace {

using testing::ElementsAre;
using Words = std::vector<std::string>;

TEST(Record, AnyRecordingPassesItsOwnCaseExactly) {
  for_all_seeded([] {
    using Kind = Ending::Kind;
    Recording recording{
        .ending = *rc::gen::element(Ending{Kind::exited, 0}, Ending{Kind::exited, 7},
                                    Ending{Kind::signalled, SIGABRT}, Ending{Kind::waiting})};
    for (int count = *rc::gen::inRange(0, 4); count > 0; --count) {
      recording.turns.push_back({*awkward_text(), Typed{InputKind::line, *awkward_text()}});
    }
    recording.turns.push_back({*awkward_text()});
    const Case test = parse_case(write_case(case_of(recording, {}), true), "/none/a.yaml");
    RC_ASSERT(fits(test, recording, Strictness::exact));
    RC_ASSERT(judge(test, recording, Strictness::exact).passed());
    recording.turns.back().output += ' ';
    RC_ASSERT(!judge(test, recording, Strictness::exact).passed());
  });
}

TEST(Record, TellsTheProgramFromItsArguments) {
  EXPECT_EQ(program_length(Words{"./game", "-x", "1"}), 1);
  EXPECT_EQ(program_length(Words{"/usr/bin/python3.11", "-u", "game.py", "1"}), 3);
  EXPECT_EQ(program_length(Words{"java", "-cp", "out", "Game", "1"}), 4);
  EXPECT_EQ(program_length(Words{"valgrind", "-q", "sh", "-c", "true", "a"}), 5);
  EXPECT_EQ(program_length(Words{"python3", "-q"}), 2);
}

TEST(Varying, OffersTheNarrowestPattern) {
  const auto pattern = [](const char* first, const char* second) {
    return to_source(generalise(first, second).text);
  };
  EXPECT_EQ(pattern("a\nAt (4,8).\n> ", "a\nAt (10,3).\n> "), "a\nAt ({{:\\d+}},{{:\\d+}}).\n> ");
  EXPECT_EQ(pattern("It is 12:30:01", "It is 12:30:02"), "It is {{:[-\\d:./]+}}");
  EXPECT_EQ(pattern("Hi Bob!", "Hi Mary Ann!"), "Hi {{...}}!");
  EXPECT_EQ(pattern("a\nz\n", "a\nb\nc\nz\n"), "a\n{{...}}\nz\n");
}

TEST(Varying, ThePatternMatchesBothRuns) {
  for_all_seeded([] {
    const std::string first = *awkward_text();
    const std::string second = *awkward_text();
    const Template both = parse_template(to_source(generalise(first, second).text));
    Matcher matcher(std::nullopt);
    RC_ASSERT(matcher.match(both, first, false).has_value());
    RC_ASSERT(matcher.match(both, second, false).has_value());
  });
}

TEST(Painter, PaintsWholeLinesHoweverTheyArrive) {
  Painter painter({{parse_template("#{{...}}"), {{"P", "33"}}}});
  EXPECT_EQ(painter.add("Press P\n#P"), "Press P\n");
  EXPECT_EQ(painter.add("P#\n> "), "#\x1B[0;33mPP\x1B[0m#\n");
  EXPECT_EQ(painter.flush(), "> ");
}

// Each turn as "output<typed>", and then the lines of the doubts.
Words split_up(std::string_view text, const Words& prompts) {
  const Example example = split_example(text, prompts, nullptr);
  Words parts;
  for (const RecordedTurn& turn : example.turns) {
    parts.push_back(turn.output + (turn.typed ? "<" + turn.typed->bytes + ">" : ""));
  }
  for (const Example::Doubt& doubt : example.doubts) {
    parts.push_back(std::to_string(doubt.line));
  }
  return parts;
}

TEST(Example, SplitsAtPromptsAndNamesTheLinesInDoubt) {
  EXPECT_THAT(
      split_up("a > b\n> 2\n> You gain 20 points.\n>\n> x\n> ", {"> "}),
      ElementsAre("a > b\n> <2>", "> You gain 20 points.\n> <>", "> <x>", "> ", "3", "4", "5"));
  EXPECT_THAT(split_up("X, Y: 3 5 The distance is more than 6\n", {"X, Y: "}),
              ElementsAre("X, Y: <3 5>", "The distance is more than 6\n", "1"));
  EXPECT_THAT(split_up("Name? Mary Ann\nAge? 3\nBye\n", {"? "}),
              ElementsAre("Name? <Mary Ann>", "Age? <3>", "Bye\n"));
}

TEST(Example, ItsCommandIsSplitAsAShellWould) {
  EXPECT_THAT(command_in_example(R"($ ./game "Mary Ann" --to='a  b' c\ d "" "\"é\d" it's)", {}),
              ElementsAre("./game", "Mary Ann", "--to=a  b", "c d", "", "\"é\\d", "it's"));
}

TEST(Example, DropsWhatAPagePutsAroundIt) {
  const std::string text =
      "\n  ```\n  $ java Game 3\n  Hi\n   there\n  >\u00A0go\n  Bye\n  ```\n\n";
  EXPECT_THAT(split_up(text, {"> "}), ElementsAre("Hi\n there\n> <go>", "Bye\n"));
  EXPECT_THAT(command_in_example(text, {}), ElementsAre("java", "Game", "3"));
  EXPECT_THAT(split_up("$ ls\na\n", {"$ "}), ElementsAre("$ <ls>", "a\n"));
}

} // namespace
} // namespace rehearse
