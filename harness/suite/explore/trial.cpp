#include "suite/explore/trial.hpp"

#include "judge/ending.hpp"
#include "judge/explanation.hpp"
#include "judge/hindsight.hpp"
#include "judge/judge.hpp"
#include "replay/replay.hpp"
#include "suite/run_case.hpp"

#include <fmt/core.h>

namespace rehearse {
namespace {

Case checked_for_exploring(Case suite) {
  const std::string file = suite.file;
  if (!suite.inputs || suite.inputs->rules.empty()) {
    throw Error(fmt::format("{} has no `inputs`, which tell explore what it may type", file));
  }
  if (!suite.program) {
    throw Error(fmt::format("{} has no `program`, so there is no reference to compare with", file));
  }
  suite.player.reset();
  suite.covers.clear();
  suite.repeat = 1;
  return suite;
}

std::optional<Difference> difference_in(const Recording& recording, Verdict verdict) {
  if (verdict.outcome == Outcome::harness_error) {
    throw Error(verdict.reason);
  }
  if (verdict.passed()) {
    return std::nullopt;
  }
  return Difference{dialogue_of(recording), std::move(verdict)};
}

} // namespace

Trials::Trials(const Case& suite, const Program& program)
    : suite_(checked_for_exploring(suite)), vocabulary_(suite_), program_(program),
      reference_(suite_.program.value()) {}

Recording Trials::run_reference(const Dialogue& plan, Dice* dice) const {
  Recording recording = converse(suite_, vocabulary_, reference_, plan, dice);
  if (const std::optional<Verdict> broken = judge_abnormal_end(recording)) {
    throw Error("the reference failed: " + explain(*broken));
  }
  return recording;
}

std::optional<Difference> Trials::compare(const Recording& reference) const {
  const Case test = case_expecting(reference);
  std::optional<Difference> difference =
      difference_in(reference, judge(test, replay(test, program_)));
  if (difference) {
    const std::size_t turn = difference->verdict.turn.value_or(1) - 1;
    difference->dialogue = cut(difference->dialogue, turn);
    difference->shape = shape_of(reference.turns[turn].output);
  }
  return difference;
}

std::optional<Difference> Trials::run_random(const Dialogue& plan, Dice* dice) {
  const Recording recording = converse(suite_, vocabulary_, program_, plan, dice);
  const Case test = case_for(dialogue_of(recording));
  return difference_in(recording, judge_run(test, recording, references_));
}

Case Trials::case_for(const Dialogue& dialogue) const {
  if (!is_random()) {
    return case_expecting(run_reference(dialogue, nullptr));
  }
  Case test = suite_;
  test.args = dialogue.args;
  test.against_reference = true;
  test.turns.clear();
  for (const std::string& input : dialogue.inputs) {
    test.turns.push_back({.input = Input{InputKind::line, Template::literal(input)}});
  }
  test.turns.emplace_back();
  return test;
}

Case Trials::case_expecting(const Recording& reference) const {
  Case expected = expecting(suite_, reference);
  Case test = suite_;
  test.args = reference.conditions.args;
  test.against_reference = false;
  test.turns = std::move(expected.turns);
  test.exit = expected.exit;
  test.exit.stated = true;
  return test;
}

} // namespace rehearse
