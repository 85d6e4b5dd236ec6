// A case of several runs stops at its first failure, and a player may not have understood the
// program. So marking again can make new runs, and those can show more slips. We go round until
// nothing changes, and then the marks follow from the stored runs alone.
#include "suite/forgiving.hpp"

#include "judge/secret_search.hpp"
#include "match/memory.hpp"
#include "slips/slips.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace rehearse {
namespace {

using Attempts = std::vector<Attempt*>;

// The first runs show what a player made of the program's own words, and the last the most of the
// game. Those of a case that checks the draw are all alike.
bool is_studied(const Case& test, std::size_t run, std::size_t count) {
  constexpr std::size_t first = 4;
  constexpr std::size_t last = 8;
  return test.covers.empty() ? run < first || run + last >= count : run == 0;
}

std::optional<Recording> reference_to_study(const Case& test, const Recording& recording,
                                            Engine& engine) {
  if (!test.against_reference) {
    return std::nullopt;
  }
  const RunReference run_reference = engine.reference_runner(test, recording);
  try {
    const std::optional<Captures> secret = apparent_secret(test, recording, run_reference);
    return secret ? std::optional(run_reference(secret_arguments(test, *secret))) : std::nullopt;
  } catch (const Error&) {
    // The case's own verdict tells of it.
    return std::nullopt;
  }
}

// Cases that are not graded teach nothing, or `--all` would move marks.
Slips slips_in(const Attempts& attempts, Engine& engine) {
  std::vector<ObservedRun> observed;
  for (const Attempt* attempt : attempts) {
    const Case& test = *attempt->test;
    const std::vector<Recording>& runs = attempt->runs.recordings;
    const bool teaches = test.graded && attempt->result.verdict.outcome != Outcome::harness_error;
    for (std::size_t run = 0; teaches && run < runs.size(); ++run) {
      if (is_studied(test, run, runs.size())) {
        observed.push_back({&test, &runs[run], reference_to_study(test, runs[run], engine)});
      }
    }
  }
  return find_slips(observed);
}

bool has_failed(const Attempt* attempt) {
  return is_failure(attempt->result.verdict.outcome) && !attempt->runs.recordings.empty();
}

// The search for a secret goes further once slips are known, even if there are none.
bool lacks_secret(const Attempt* attempt) {
  const Case& test = *attempt->test;
  return has_failed(attempt) && test.secret &&
         std::ranges::any_of(attempt->runs.recordings, [&](const Recording& run) {
           return run.ending.kind == Ending::Kind::exited &&
                  !find_secret(test, run, Strictness::tolerant);
         });
}

double score_of(const Attempts& attempts) {
  double score = 0;
  for (const Attempt* attempt : attempts) {
    score += attempt->result.score;
  }
  return score;
}

std::vector<Deduction> forgive_together(const Attempts& attempts, Engine& engine,
                                        const MarkAgain& mark_again) {
  constexpr int most_rounds = 5;
  const double before = score_of(attempts);
  Slips slips = slips_in(attempts, engine);
  if (!slips.mending.changes_anything() && std::ranges::none_of(attempts, lacks_secret)) {
    return {};
  }
  for (int round = 1; mark_again(attempts, shared_mending(slips.mending)) && round < most_rounds;
       ++round) {
    const Mending earlier = std::exchange(slips, slips_in(attempts, engine)).mending;
    if (slips.mending == earlier) {
      break;
    }
  }
  set_costs(slips.deductions, attempts.front()->test->suite->slips.value(),
            score_of(attempts) - before);
  return std::move(slips.deductions);
}

} // namespace

std::vector<Deduction> forgive_slips(std::span<Attempt> attempts, Engine& engine,
                                     const MarkAgain& mark_again) {
  std::map<fs::path, Attempts> by_suite;
  for (Attempt& attempt : attempts) {
    if (const std::optional<SlipPrices>& slips = attempt.test->suite->slips) {
      by_suite[slips->folder].push_back(&attempt);
    }
  }
  std::vector<Deduction> deductions;
  for (const auto& [folder, together] : by_suite) {
    if (std::ranges::any_of(together, has_failed)) {
      append(deductions, forgive_together(together, engine, mark_again));
    }
  }
  return deductions;
}

} // namespace rehearse
