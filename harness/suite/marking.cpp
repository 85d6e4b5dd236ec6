// One case on one program: which runs it needs, and its part credit.

#include "judge/hindsight.hpp"
#include "judge/judge.hpp"
#include "replay/replay.hpp"
#include "suite/doubt.hpp"
#include "suite/engine.hpp"
#include "suite/series.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace rehearse {
namespace {

bool may_owe_to_load(const CaseResult& result) {
  return result.verdict.outcome == Outcome::time_limit && !result.recordings.back().overslept;
}

void give_part_credit(const Case& test, CaseResult& result) {
  result.score = result.max_score * test.part_credit;
  result.verdict.notes.push_back(
      fmt::format("Only spacing or letter case differs, which earns {} of {}.",
                  format_number(result.score), format_number(result.max_score)));
}

class Marker {
public:
  Marker(Engine& engine, const Program* program, StoredRuns runs, bool alone)
      : engine_(engine), program_(program), runs_(std::move(runs)), alone_(alone) {}

  MarkedCase mark(const Case& test) {
    const EngineOptions& options = engine_.options();
    CaseResult result = decide(test);
    bool timed_out = may_owe_to_load(result);
    if (options.for_marks && test.part_credit > 0 &&
        result.verdict.outcome == Outcome::wrong_output) {
      const CaseResult lax = decide_laxly(without_spacing_or_case(test), result);
      timed_out = may_owe_to_load(lax);
      if (lax.verdict.outcome == Outcome::harness_error) {
        result = result_of(test, lax.verdict);
      } else if (!is_among_runs(result.recordings.back())) {
        // It has been made again, and a mark must follow from the runs that are kept.
        result = decide(test);
      }
      if (lax.verdict.passed() && result.verdict.outcome == Outcome::wrong_output &&
          options.strictness == Strictness::tolerant) {
        give_part_credit(test, result);
      }
    }
    result.recordings = std::vector<Recording>();
    const bool try_alone = options.for_marks && timed_out && !runs_.alone;
    if (try_alone && alone_) {
      runs_.recordings.pop_back();
      return mark(test);
    }
    return {std::move(result), changed_ ? std::optional(std::move(runs_)) : std::nullopt,
            try_alone};
  }

private:
  CaseResult decide(const Case& test) {
    Series series(test, engine_);
    std::optional<CaseResult> known = series.add_earlier(runs_.recordings);
    if (known && known->verdict.outcome != Outcome::harness_error) {
      return std::move(*known);
    }
    if (program_ == nullptr) {
      return result_of(test, harness_error("it has to be run again"));
    }
    CaseResult result = known ? Series(test, engine_).run_on(*program_) : series.run_on(*program_);
    // After a fault of ours, the earlier runs may yet serve.
    if (result.verdict.outcome != Outcome::harness_error) {
      runs_ = {result.recordings, alone_};
      changed_ = true;
    }
    return result;
  }

  // A case of several runs stopped at its first difference, and has to go on.
  CaseResult decide_laxly(const Case& test, const CaseResult& strict) {
    if (test.repeat > 1 || test.steps.size() > 1 || test.judge) {
      return decide(test);
    }
    try {
      Verdict verdict = engine_.judge_run(test, strict.recordings.back());
      return follows_hasty_turn(verdict, strict.recordings.back())
                 ? decide(test)
                 : result_of(test, std::move(verdict), strict.recordings);
    } catch (const Error& error) {
      return result_of(test, harness_error(error.what()));
    }
  }

  bool is_among_runs(const Recording& recording) const {
    return std::ranges::find(runs_.recordings, recording) != runs_.recordings.end();
  }

  Engine& engine_;
  const Program* program_;
  StoredRuns runs_;
  bool alone_;
  bool changed_ = false;
};

} // namespace

MarkedCase Engine::mark(const Case& test, const Program* program, StoredRuns earlier, bool alone) {
  return Marker(*this, program, std::move(earlier), alone).mark(test);
}

Verdict Engine::judge_run(const Case& test, const Recording& recording) {
  if (!test.against_reference) {
    return judge(test, recording, options_.strictness);
  }
  Care care = Care::quick;
  bool was_hasty = false;
  const auto run_reference = [&](const Words& secret_args) {
    Recording reference = references_.run(test, secret_args, recording, care);
    was_hasty = was_hasty || std::ranges::any_of(reference.turns, &RecordedTurn::hasty);
    return reference;
  };
  Verdict quick = judge_in_hindsight(test, recording, run_reference, options_.strictness);
  if (!is_failure(quick.outcome) || !was_hasty) {
    return quick;
  }
  // It may be the reference that was cut short.
  care = Care::thorough;
  Verdict thorough = judge_in_hindsight(test, recording, run_reference, options_.strictness);
  const bool reference_held = thorough.outcome != Outcome::harness_error;
  return reference_held && supersedes(thorough, quick) ? thorough : quick;
}

} // namespace rehearse
