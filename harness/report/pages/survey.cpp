#include "report/pages/survey.hpp"

#include "grading/causes/effect.hpp"
#include "judge/hindsight.hpp"
#include "replay/replay.hpp"

namespace rehearse {
namespace {

// Nothing if the program did not reveal its secret.
std::optional<Recording> reference_run(const Case& test, const Recording& recording,
                                       References& references) {
  std::vector<std::string> arguments;
  if (test.secret) {
    const std::optional<Revealed> secret = find_secret(test, recording, Strictness::tolerant);
    if (!secret) {
      return std::nullopt;
    }
    for (const Template& argument : test.secret->args) {
      arguments.push_back(literal_text(fill_in(argument, secret->values)).value_or(""));
    }
  }
  return references.run(test, arguments, inputs_of(recording));
}

} // namespace

ClassSurvey::ClassSurvey(const GradedClass& graded)
    : graded_(graded), finder_(graded.cases), tallies_(graded.cases.size()) {}

ReferenceRuns ClassSurvey::add(const SubmissionResult& result) {
  finder_.add(result);
  ReferenceRuns runs;
  for (std::size_t index = 0; index < std::min(result.cases.size(), tallies_.size()); ++index) {
    const CaseResult& entry = result.cases[index];
    const Outcome outcome = entry.verdict.outcome;
    CaseTally& tally = tallies_[index];
    tally.file = entry.file;
    if (entry.verdict.passed() || (is_failure(outcome) && outcome != Outcome::build_failed)) {
      tally.judged += result.students.size();
      tally.passed += entry.verdict.passed() ? result.students.size() : 0;
    }
    const Case& test = graded_.cases[index];
    if (!test.against_reference || !entry.verdict.mismatch || entry.recordings.empty()) {
      continue;
    }
    if (std::optional<Recording> run = reference_run(test, entry.recordings.back(), references_)) {
      finder_.add_reference_run(*run);
      runs.emplace(index, std::move(*run));
    }
  }
  return runs;
}

std::string ClassSurvey::index(const ClassSummary& summary) {
  std::vector<Cause> causes = finder_.causes();
  weigh_acceptances(causes, graded_, references_);
  return index_page(graded_.title, summary, graded_.cases, tallies_, causes);
}

} // namespace rehearse
