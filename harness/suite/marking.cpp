// One case on one program: its steps, its repeats and its part credit.

#include "judge/coverage.hpp"
#include "judge/hindsight.hpp"
#include "judge/judge.hpp"
#include "process/interrupt.hpp"
#include "replay/replay.hpp"
#include "suite/engine.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <thread>

namespace rehearse {
namespace {

bool asks_again(const Recording& recording) {
  return recording.player_verdict && recording.player_verdict->again;
}

void wait_for_next_second() {
  using namespace std::chrono;
  // A little past it, since time() lags.
  const auto next = floor<seconds>(system_clock::now()) + seconds(1) + milliseconds(30);
  std::this_thread::sleep_until(next);
  throw_if_interrupted();
}

// Takes a case's runs one at a time, until they decide it. Each repeat goes through all the steps.
class Series {
public:
  Series(const Case& test, Engine& engine)
      : test_(test), engine_(engine), strictness_(engine.options().strictness),
        coverage_(test.covers) {}

  // Takes stored runs for as long as they fit the case.
  std::optional<CaseResult> add_earlier(const std::vector<Recording>& recordings) {
    for (const Recording& recording : recordings) {
      if (recording.step != next_step() || !fits(test_, recording, strictness_)) {
        break;
      }
      if (std::optional<CaseResult> result = add(recording)) {
        return result;
      }
    }
    // A later step needs the files of those before it, which are not stored.
    recordings_.resize(recordings_.size() - next_step());
    return std::nullopt;
  }

  CaseResult run_on(const Program& program) {
    while (true) {
      Workspace workspace(program);
      for (std::size_t step = 0; step < test_.steps.size(); ++step) {
        if (std::optional<CaseResult> result = add(run_step(step, workspace))) {
          return std::move(*result);
        }
      }
      // Bad luck twice running is more likely a program that is seeded by the clock.
      if (coverage_.needs_new_second() || (spare_runs_ >= 2 && asks_again(recordings_.back()))) {
        wait_for_next_second();
      }
    }
  }

private:
  std::size_t next_step() const { return recordings_.size() % test_.steps.size(); }
  std::size_t repeats() const { return recordings_.size() / test_.steps.size(); }

  // A signal to the whole job can reach the program before it reaches us. One that the program has
  // earned comes again.
  Recording run_step(std::size_t step, Workspace& workspace) const {
    Recording recording = replay(test_, step, workspace, strictness_);
    if (engine_.options().for_marks && recording.ending.may_be_killed()) {
      recording = replay(test_, step, workspace, strictness_);
    }
    throw_if_interrupted();
    return recording;
  }

  std::optional<CaseResult> add(Recording recording) {
    recordings_.push_back(std::move(recording));
    std::optional<Verdict> verdict;
    try {
      verdict = judge_last();
    } catch (const Error& error) {
      verdict = harness_error(error.what());
    }
    if (!verdict) {
      return std::nullopt;
    }
    return result_of(test_, std::move(*verdict), std::move(recordings_));
  }

  std::optional<Verdict> judge_last() {
    if (next_step() == 0) {
      return test_.covers.empty() ? judge_repeat() : judge_draw();
    }
    const Verdict verdict = engine_.judge_run(test_, recordings_.back());
    return verdict.passed() ? std::nullopt : std::optional(verdict);
  }

  std::optional<Verdict> judge_repeat() {
    Verdict verdict = engine_.judge_run(test_, recordings_.back());
    constexpr std::size_t most_spare_runs = 4;
    spare_runs_ += asks_again(recordings_.back()) && spare_runs_ < most_spare_runs ? 1 : 0;
    if (verdict.passed() && repeats() < test_.repeat + spare_runs_) {
      return std::nullopt;
    }
    if (is_failure(verdict.outcome) && test_.repeat > 1) {
      verdict.notes.push_back(
          fmt::format("This was run {} of {}.", repeats(), test_.repeat + spare_runs_));
    }
    return verdict;
  }

  // Only the secret counts here, so that a mistake in the text is not paid for twice.
  std::optional<Verdict> judge_draw() {
    const Recording& recording = recordings_.back();
    const std::optional<Revealed> secret = find_secret(test_, recording, strictness_);
    if (std::optional<Verdict> unusable = judge_secret(test_, recording, secret, test_.covers)) {
      return unusable;
    }
    switch (coverage_.add(secret->values, recording.started)) {
    case Coverage::State::satisfied:
      return satisfied();
    case Coverage::State::failed:
      return Verdict{
          .outcome = Outcome::wrong_output, .reason = coverage_.reason(), .turn = secret->turn + 1};
    default:
      return repeats() < test_.repeat ? std::nullopt : std::optional(out_of_runs());
    }
  }

  Verdict satisfied() const {
    Verdict verdict;
    if (coverage_.seeded_by_clock()) {
      verdict.notes.emplace_back("The program draws the same secret throughout each second, so it "
                                 "was only checked that the secret is in range and varies.");
    }
    return verdict;
  }

  Verdict out_of_runs() const {
    return harness_error(fmt::format("`repeat: {}` is too few runs to tell a wrong draw from bad "
                                     "luck; raise it. {}",
                                     test_.repeat, coverage_.reason()));
  }

  const Case& test_;
  Engine& engine_;
  Strictness strictness_;
  Coverage coverage_;
  std::vector<Recording> recordings_;
  // Granted to a player that has asked to play again.
  std::size_t spare_runs_ = 0;
};

Case without_spacing_or_case(Case test) {
  Ignored& ignore = test.tolerance.ignore;
  ignore.spacing = ignore.blank_lines = ignore.letter_case = true;
  return test;
}

class Marker {
public:
  Marker(Engine& engine, const Program* program, StoredRuns runs, bool alone)
      : engine_(engine), program_(program), runs_(std::move(runs)), alone_(alone) {}

  MarkedCase mark(const Case& test) {
    const EngineOptions& options = engine_.options();
    CaseResult result = decide(test);
    bool timed_out = result.verdict.outcome == Outcome::time_limit;
    if (options.for_marks && test.part_credit > 0 &&
        result.verdict.outcome == Outcome::wrong_output) {
      const Verdict lax = judge_laxly(without_spacing_or_case(test), result);
      timed_out = lax.outcome == Outcome::time_limit;
      if (lax.outcome == Outcome::harness_error) {
        result = result_of(test, lax);
      } else if (lax.passed() && options.strictness == Strictness::tolerant) {
        result.score = result.max_score * test.part_credit;
        result.verdict.notes.push_back(
            fmt::format("Only spacing or letter case differs, which earns {} of {}.",
                        format_number(result.score), format_number(result.max_score)));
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
  Verdict judge_laxly(const Case& test, const CaseResult& strict) {
    if (test.repeat > 1 || test.steps.size() > 1) {
      return decide(test).verdict;
    }
    try {
      return engine_.judge_run(test, strict.recordings.back());
    } catch (const Error& error) {
      return harness_error(error.what());
    }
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
  const auto run_reference = [&](const Words& secret_args) {
    return references_.run(test, secret_args, recording);
  };
  return judge_in_hindsight(test, recording, run_reference, options_.strictness);
}

} // namespace rehearse
