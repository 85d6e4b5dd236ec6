#pragma once

#include "grading/result.hpp"
#include "grading/source/rules.hpp"
#include "grading/store/store.hpp"
#include "suite/run_case.hpp"

#include <optional>
#include <vector>

namespace rehearse {

struct MarkedCase {
  // Without its recordings.
  CaseResult result;
  // What to keep in place of the earlier runs, if the program was run.
  std::optional<StoredRuns> runs;
  // It lost marks to a limit on time while other programs ran, so the result must not stand.
  bool try_alone = false;
};

// Marks a case from the earlier runs as far as they go, and runs the program for the rest. `alone`
// promises that nothing else is being run.
MarkedCase mark_case(const Case& test, StoredRuns earlier, const Program& program,
                     References& references, Strictness strictness, bool alone);

// What the graded cases are worth together.
double full_marks(std::span<const Case> cases);

// The verdict of every case for a submission that did not build.
Verdict build_failure(const Build& build);

// Adds an entry for each broken rule. Penalties take a score no lower than 0.
void add_penalties(std::vector<CaseResult>& cases, const std::vector<Violation>& violations);

// For a result whose scores have changed since: what a penalty can take depends on them. One that
// has been overridden stays.
void charge_penalties_again(SubmissionResult& result, std::span<const Case> cases);

} // namespace rehearse
