#include "review/survey.hpp"

#include "judge/hindsight.hpp"

namespace rehearse {
namespace {

// Nothing if the program did not reveal its secret.
std::optional<Recording> reference_run(const Case& test, const Recording& recording,
                                       References& references) {
  const std::optional<Revealed> secret = find_secret(test, recording, Strictness::tolerant);
  if (test.secret && !secret) {
    return std::nullopt;
  }
  return references.run(test, secret_arguments(test, secret.value_or(Revealed{}).values),
                        recording);
}

} // namespace

ClassSurvey::ClassSurvey(const GradedClass& graded)
    : graded_(graded), finder_(graded.cases), tallies_(graded.cases.size()) {}

ReferenceRuns ClassSurvey::add(const SubmissionResult& result) {
  finder_.add(result);
  ReferenceRuns runs;
  for (std::size_t index = 0; index < std::min(result.marks.cases.size(), tallies_.size());
       ++index) {
    const CaseResult& entry = result.marks.cases[index];
    const Outcome outcome = entry.verdict.outcome;
    CaseTally& tally = tallies_[index];
    tally.file = entry.address();
    if (entry.verdict.passed() || (is_failure(outcome) && outcome != Outcome::build_failed)) {
      tally.judged += result.students.size();
      tally.passed += entry.verdict.passed() ? result.students.size() : 0;
    }
    const Case& test = graded_.cases[index];
    if (!test.against_reference || !entry.verdict.mismatch || entry.recordings.empty()) {
      continue;
    }
    if (std::optional<Recording> run =
            reference_run(test, entry.recordings.back(), engine_.references())) {
      finder_.add_reference_run(*run);
      runs.emplace(index, std::move(*run));
    }
  }
  return runs;
}

std::vector<Cause> ClassSurvey::causes() {
  std::vector<Cause> causes = finder_.causes();
  weigh_acceptances(causes, graded_, engine_);
  return causes;
}

} // namespace rehearse
