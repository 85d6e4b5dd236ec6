#include "suite/run_case.hpp"

#include "judge/coverage.hpp"
#include "judge/hindsight.hpp"
#include "judge/judge.hpp"
#include "process/interrupt.hpp"
#include "replay/replay.hpp"

#include <fmt/core.h>

#include <thread>

namespace rehearse {
namespace {

bool asks_again(const Recording& recording) {
  return recording.player_verdict && recording.player_verdict->again;
}

// Takes a case's runs one at a time, until they decide it.
class Series {
public:
  Series(const Case& test, References& references, Strictness strictness)
      : test_(test), references_(references), strictness_(strictness), coverage_(test.covers) {}

  std::optional<CaseResult> add(Recording recording) {
    recordings_.push_back(std::move(recording));
    std::optional<Verdict> verdict;
    try {
      verdict = test_.covers.empty() ? judge_repeat() : judge_draw();
    } catch (const Error& error) {
      verdict = harness_error(error.what());
    }
    if (!verdict) {
      return std::nullopt;
    }
    return result_of(test_, std::move(*verdict), std::move(recordings_));
  }

  // Takes stored runs for as long as they fit the case.
  std::optional<CaseResult> add_earlier(std::vector<Recording> recordings) {
    for (Recording& recording : recordings) {
      if (!fits(test_, recording, strictness_)) {
        break;
      }
      if (std::optional<CaseResult> result = add(std::move(recording))) {
        return result;
      }
    }
    return std::nullopt;
  }

  bool needs_new_second() const {
    // Bad luck twice running is more likely a program that is seeded by the clock.
    return coverage_.needs_new_second() || (spare_runs_ >= 2 && asks_again(recordings_.back()));
  }

private:
  std::optional<Verdict> judge_repeat() {
    Verdict verdict = judge_run(test_, recordings_.back(), references_, strictness_);
    constexpr std::size_t most_spare_runs = 4;
    spare_runs_ += asks_again(recordings_.back()) && spare_runs_ < most_spare_runs ? 1 : 0;
    if (verdict.passed() && recordings_.size() < test_.repeat + spare_runs_) {
      return std::nullopt;
    }
    if (is_failure(verdict.outcome) && test_.repeat > 1) {
      verdict.notes.push_back(
          fmt::format("This was run {} of {}.", recordings_.size(), test_.repeat + spare_runs_));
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
      return recordings_.size() < test_.repeat ? std::nullopt : std::optional(out_of_runs());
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
  References& references_;
  Strictness strictness_;
  Coverage coverage_;
  std::vector<Recording> recordings_;
  // Granted to a player that has asked to play again.
  std::size_t spare_runs_ = 0;
};

bool is_reusable(const CaseResult& result) {
  return result.verdict.outcome != Outcome::harness_error;
}

void wait_for_next_second() {
  using namespace std::chrono;
  // A little past it, since time() lags.
  const auto next = floor<seconds>(system_clock::now()) + seconds(1) + milliseconds(30);
  std::this_thread::sleep_until(next);
  throw_if_interrupted();
}

} // namespace

Verdict judge_run(const Case& test, const Recording& recording, References& references,
                  Strictness strictness) {
  if (!test.against_reference) {
    return judge(test, recording, strictness);
  }
  const std::vector<Typed> inputs = inputs_of(recording);
  const auto run_reference = [&](const std::vector<std::string>& secret_args) {
    return references.run(test, secret_args, inputs);
  };
  return judge_in_hindsight(test, recording, run_reference, strictness);
}

CaseResult run_case(const Case& test, const Program& program, References& references,
                    Strictness strictness, std::span<const Recording> earlier) {
  Series series(test, references, strictness);
  if (std::optional<CaseResult> result = series.add_earlier({earlier.begin(), earlier.end()})) {
    return is_reusable(*result) ? std::move(*result)
                                : run_case(test, program, references, strictness);
  }
  while (true) {
    if (std::optional<CaseResult> result = series.add(replay(test, program, strictness))) {
      return std::move(*result);
    }
    if (series.needs_new_second()) {
      wait_for_next_second();
    }
  }
}

std::optional<CaseResult> judge_again(const Case& test, std::vector<Recording> recordings,
                                      References& references, Strictness strictness) {
  std::optional<CaseResult> result =
      Series(test, references, strictness).add_earlier(std::move(recordings));
  return result && is_reusable(*result) ? std::move(result) : std::nullopt;
}

} // namespace rehearse
