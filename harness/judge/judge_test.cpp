#include "judge/explanation.hpp"
#include "judge/hindsight.hpp"
#include "judge/judge.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "transcript/testing.hpp"

#include <gmock/gmock.h>

#include <csignal>

namespace rehearse {
namespace {

using Kind = Ending::Kind;
using testing::HasSubstr;

// A run in which "x" is typed after every turn but the last.
Recording run_of(const Words& outputs, Ending ending = {}) {
  Recording recording{.ending = std::move(ending)};
  for (const std::string& output : outputs) {
    recording.turns.push_back({output, Typed{InputKind::line, "x"}});
  }
  recording.turns.back().typed.reset();
  return recording;
}

Case case_of(const Words& outputs) {
  return expecting({.steps = {{.turns = {{}}}}}, run_of(outputs));
}

std::string outcome(const Case& test, const Recording& recording) {
  const Verdict verdict = judge(test, recording);
  return std::string(name_of(verdict.outcome)) + " " + std::to_string(verdict.turn.value_or(0));
}

TEST(Judge, TheEarliestFailingTurnDecides) {
  EXPECT_EQ(outcome(case_of({"a", "b"}), run_of({"z", "b"}, {Kind::time_limit})), "wrong-output 1");
}

TEST(Judge, WithinATurnTheOrderIsLimitCrashOutputFlowAndStatus) {
  const Case test = case_of({"a", "b", "c"});
  const std::string trace = "Traceback (most recent call last):\nValueError\n";
  EXPECT_EQ(outcome(test, run_of({"a", trace}, {Kind::output_limit})), "output-limit 2");
  EXPECT_EQ(outcome(test, run_of({"a", trace}, {Kind::exited, 1})), "crashed 2");
  EXPECT_EQ(outcome(test, run_of({"a", "z"}, {Kind::signalled, SIGSEGV})), "crashed 2");
  EXPECT_EQ(outcome(test, run_of({"a", "z"}, {Kind::exited, 1})), "wrong-output 2");
  EXPECT_EQ(outcome(test, run_of({"a", "b"}, {Kind::exited, 1})), "ended-early 2");
  EXPECT_EQ(outcome(test, run_of({"a", "b", "c"}, {Kind::waiting})), "wants-input 3");
  EXPECT_EQ(outcome(test, run_of({"a", "b", "c", "d"})), "wants-input 3");
  EXPECT_EQ(outcome(test, run_of({"a", "b", "c"}, {Kind::exited, 1})), "wrong-exit 3");
}

TEST(Judge, ACrashThatTheCaseAsksForPasses) {
  const std::string trace = "Exception in thread \"main\" java.lang.Error\n";
  Case test = case_of({trace});
  test.step().exit.number = 1;
  EXPECT_EQ(outcome(test, run_of({trace}, {Kind::exited, 1})), "pass 0");
  test.step().exit = {ExpectedExit::Kind::signal, SIGABRT};
  EXPECT_EQ(outcome(test, run_of({trace}, {Kind::signalled, SIGABRT})), "pass 0");
  EXPECT_EQ(outcome(test, run_of({trace}, {Kind::signalled, SIGSEGV})), "crashed 1");
}

TEST(Judge, AFaultOfOursOrOfTheCaseIsNoFailure) {
  EXPECT_EQ(outcome(case_of({"a"}), run_of({""}, {Kind::fault})), "harness-error 0");
  Case test = case_of({"a"});
  test.only = {Template::literal("b")};
  EXPECT_EQ(outcome(test, run_of({"a"})), "harness-error 0");
}

TEST(Judge, TheMessageShowsTheEndOfALongLine) {
  const std::string line(200, 'w');
  const std::string message = explain(judge(case_of({line + ",\n"}), run_of({line + "\n"})));
  EXPECT_THAT(message, HasSubstr("Only the comma is missing."));
  EXPECT_THAT(message, HasSubstr(line + ",\n"));
}

TEST(Fits, UntilTheCaseWouldSendOrSetSomethingElse) {
  const Recording recording = run_of({"a", "b"}, {Kind::waiting});
  Case test = case_of({"other", "text"});
  test.tolerance.ignore.spacing = true;
  EXPECT_TRUE(fits(test, recording));
  EXPECT_FALSE(fits(case_of({"a"}), recording));
  EXPECT_FALSE(fits(case_of({"a", "b", "c"}), recording));
  EXPECT_TRUE(fits(case_of({"a", "b", "c"}), run_of({"a", "b"})));
  EXPECT_FALSE(fits(test, run_of({"a", "b"}, {Kind::fault})));
  test.limits.memory /= 2;
  EXPECT_FALSE(fits(test, recording));
  test = case_of({"a", "b"});
  test.step().turns.front().input = Input{InputKind::line, Template::literal("y")};
  EXPECT_FALSE(fits(test, recording));
}

TEST(Fits, NotOnceAGuessedTurnIsExpectedToBeOtherwise) {
  const Case test = case_of({"a", "b"});
  Recording recording = run_of({"a", "b"});
  recording.turns.front().pacing = Pacing::timed;
  recording.turns.front().guessed_against = Script(test, Strictness::tolerant).expectation(0);
  EXPECT_TRUE(fits(case_of({"a", "z"}), recording));
  EXPECT_FALSE(fits(case_of({"z", "b"}), recording));
}

Words any_outputs() {
  return *rc::gen::container<Words>(*rc::gen::inRange(1, 5), awkward_text());
}

Tolerance any_tolerance() {
  const auto flag = [] {
    return *rc::gen::arbitrary<bool>();
  };
  Tolerance tolerance{{flag(), flag(), flag(), flag(), flag()}};
  if (flag()) {
    tolerance.accept = {Spellings{{"word", "a"}},
                        Rewrite{parse_template("{{x:[-#]}}\n"), parse_template("\n{{x}}")},
                        OptionalLine{parse_template("null{{...}}")}};
  }
  return tolerance;
}

TEST(JudgeProperty, ARunPassesItsOwnCaseWhateverItsLineEndings) {
  for_all_seeded([] {
    Words outputs = any_outputs();
    Case test = case_of(outputs);
    test.tolerance = any_tolerance();
    RC_ASSERT(judge(test, run_of(outputs), Strictness::exact).passed());
    for (std::string& output : outputs) {
      output = replace_all(output, "\n", " \r\n");
    }
    RC_ASSERT(judge(test, run_of(outputs)).passed());
  });
}

TEST(JudgeProperty, ALineThatIsAddedFailsItsTurnUnderAnyTolerance) {
  for_all_seeded([] {
    Words outputs = any_outputs();
    Case test = case_of(outputs);
    test.tolerance = any_tolerance();
    const auto turn = *rc::gen::inRange<std::size_t>(0, outputs.size());
    outputs[turn].insert(*rc::gen::inRange<std::size_t>(0, outputs[turn].size() + 1), "\nextra\n");
    const Verdict verdict = judge(test, run_of(outputs));
    RC_ASSERT(verdict.outcome == Outcome::wrong_output);
    RC_ASSERT(verdict.turn.value_or(0) == turn + 1);
  });
}

TEST(JudgeProperty, ExactComparesBytesAndEveryMessageIsSafeToPrint) {
  for_all_seeded([] {
    const std::string expected = *awkward_text();
    const std::string printed = *awkward_text();
    Case test = case_of({expected});
    test.tolerance = any_tolerance();
    const Verdict exact = judge(test, run_of({printed}), Strictness::exact);
    RC_ASSERT(exact.passed() == (expected == printed));
    const std::string messages = explain(exact) + explain(judge(test, run_of({printed})));
    RC_ASSERT(visible_lines(messages) == messages);
  });
}

// The same rule by brute force, with a character for each line and * for {{...}}.
bool fits_by_trying_all(std::string_view expected, std::string_view output) {
  if (expected.empty()) {
    return output.empty();
  }
  if (expected.front() == '*') {
    return fits_by_trying_all(expected.substr(1), output) ||
           (!output.empty() && fits_by_trying_all(expected, output.substr(1)));
  }
  const bool same =
      !output.empty() && (expected.front() == output.front() || expected.front() == '?');
  return (same && fits_by_trying_all(expected.substr(1), output.substr(1))) ||
         (expected.front() == 'o' && fits_by_trying_all(expected.substr(1), output));
}

TEST(JudgeProperty, SkippedAndOptionalLinesAgreeWithBruteForce) {
  const auto letters = [](const std::string& alphabet) {
    return *rc::gen::container<std::string>(*rc::gen::inRange(0, 9),
                                            rc::gen::resize(100, rc::gen::elementOf(alphabet)));
  };
  const auto as_lines = [](const std::string& text) {
    std::string lines;
    for (const char letter : text) {
      lines += {letter, '\n'};
    }
    return replace_all(replace_all(lines, "*", "{{...}}"), "?", "{{:.}}");
  };
  Matcher matcher(Tolerance{.accept = {OptionalLine{Template::literal("o")}}});
  for_all_seeded(
      [&] {
        const std::string expected = letters("aaabo?**");
        const std::string output = letters("aaaabo");
        const auto match =
            matcher.match(parse_template(as_lines(expected)), as_lines(output), false);
        RC_ASSERT(match.has_value() == fits_by_trying_all(expected, output));
      },
      5000);
}

TEST(JudgeProperty, AHoleMatchesTheTextThatItStandsFor) {
  for_all_seeded([] {
    const std::string before = *awkward_text() + "<";
    const std::string inside = replace_all(*awkward_text(), "\n", "");
    const std::string after = ">" + *awkward_text();
    Template expected = Template::literal(before);
    expected.append(Template::Capture{"x", ".*"});
    expected.append(Template::literal(after));
    const std::string output = before + inside + after;
    RC_ASSERT(Matcher(any_tolerance()).match(expected, output, true).has_value());
    const auto captures = Matcher(std::nullopt).match(expected, output, true);
    RC_ASSERT(captures.value_or(Captures{})["x"] == inside);
  });
}

} // namespace
} // namespace rehearse
