#include "suite/case_result.hpp"

namespace rehearse {

CaseResult result_of(const Case& test, Verdict verdict, std::vector<Recording> recordings) {
  const bool counts = test.graded && (verdict.passed() || is_failure(verdict.outcome));
  CaseResult result{.name = test.name,
                    .file = test.file,
                    .source = test.source,
                    .hidden = test.hidden,
                    .verdict = std::move(verdict),
                    .max_score = counts ? test.points : 0,
                    .recordings = std::move(recordings)};
  result.score = result.verdict.passed() ? result.max_score : 0;
  for (const Recording& recording : result.recordings) {
    result.time += recording.wall_time;
  }
  return result;
}

Totals totals_of(std::span<const CaseResult> results) {
  Totals totals;
  for (const CaseResult& result : results) {
    const Outcome outcome = result.verdict.outcome;
    totals.passed += outcome == Outcome::pass ? 1 : 0;
    totals.failed += is_failure(outcome) ? 1 : 0;
    totals.skipped += outcome == Outcome::skipped ? 1 : 0;
    totals.errors += outcome == Outcome::harness_error ? 1 : 0;
    totals.score += result.score;
    totals.max_score += result.max_score;
  }
  return totals;
}

} // namespace rehearse
