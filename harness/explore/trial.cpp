#include "explore/trial.hpp"

#include "judge/ending.hpp"
#include "judge/explanation.hpp"
#include "judge/hindsight.hpp"

#include <fmt/format.h>

namespace rehearse {
namespace {

Case checked_for_exploring(Case defaults) {
  const std::string file = defaults.file;
  if (!defaults.suite->inputs || defaults.suite->inputs->rules.empty()) {
    throw Error(fmt::format("{} has no `inputs`, which tell explore what it may type", file));
  }
  if (!defaults.suite->program) {
    throw Error(fmt::format("{} has no `program`, so there is no reference to compare with", file));
  }
  defaults.player.reset();
  defaults.judge.reset();
  // What a suite says of its cases' files and errors does not hold for any dialogue. The reference
  // does.
  defaults.step().expected_stderr.reset();
  for (auto& [path, check] : defaults.step().creates) {
    check = {};
  }
  defaults.covers.clear();
  defaults.repeat = 1;
  return defaults;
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

Trials::Trials(const Case& defaults, const Program& program)
    : defaults_(checked_for_exploring(defaults)), vocabulary_(defaults_), program_(program),
      reference_(program_of(defaults_.suite->program.value())) {}

Recording Trials::run_reference(const Dialogue& plan, Dice* dice) const {
  Recording recording = converse(defaults_, vocabulary_, reference_, plan, dice);
  if (const std::optional<Verdict> broken = judge_reference_end(recording)) {
    throw Error("the reference failed: " + explain(*broken));
  }
  return recording;
}

std::optional<Difference> Trials::compare(const Recording& reference) {
  const Case test = case_expecting(reference);
  std::optional<Difference> difference =
      difference_in(reference, engine_.mark(test, &program_).result.verdict);
  if (difference) {
    const std::size_t turn = difference->verdict.turn.value_or(1) - 1;
    difference->dialogue = cut(difference->dialogue, turn);
    difference->shape = shape_of(reference.turns[turn].output);
  }
  return difference;
}

std::optional<Difference> Trials::run_random(const Dialogue& plan, Dice* dice) {
  const Recording recording = converse(defaults_, vocabulary_, program_, plan, dice);
  const Case test = case_for(dialogue_of(recording));
  return difference_in(recording, engine_.judge_run(test, recording));
}

Case Trials::case_for(const Dialogue& dialogue) const {
  if (!is_random()) {
    return case_expecting(run_reference(dialogue, nullptr));
  }
  Case test = defaults_;
  test.step().args = dialogue.args;
  test.against_reference = true;
  test.step().turns.clear();
  for (const std::string& input : dialogue.inputs) {
    test.step().turns.push_back({.input = Input{InputKind::line, Template::literal(input)}});
  }
  test.step().turns.emplace_back();
  return test;
}

Case Trials::case_expecting(const Recording& reference) const {
  Case with_files = defaults_;
  for (const LeftFile& file : reference.files) {
    with_files.step().creates[file.path] = {};
  }
  Case expected = expecting(with_files, reference);
  Case test = defaults_;
  test.step().args = reference.conditions.args;
  test.against_reference = false;
  test.step().turns = std::move(expected.step().turns);
  test.fresh_folder = runs_in_fresh_folder(defaults_);
  test.step().creates = std::move(expected.step().creates);
  // A program that is stopped half way may not have saved yet.
  if (reference.ending.kind == Ending::Kind::waiting) {
    test.step().creates.clear();
  }
  test.step().exit = expected.step().exit;
  test.step().exit.stated = true;
  return test;
}

} // namespace rehearse
