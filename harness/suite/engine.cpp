#include "suite/engine.hpp"

#include "judge/example.hpp"
#include "process/parallel.hpp"
#include "suite/forgiving.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <utility>

namespace rehearse {
namespace {

// One call of Engine::run.
class Rounds {
public:
  Rounds(Engine& engine, std::span<const Case> cases, const Engine::Enter& enter)
      : engine_(engine), options_(engine.options()), cases_(cases), enter_(enter) {}

  Effort run(std::size_t count) {
    progress_ = {.total = count * cases_.size()};
    is_only_entrant_ = count == 1;
    work_through(count, std::min(options_.jobs, progress_.total),
                 [this](std::size_t index) { return open(index); });
    // These enter again, which costs little: they recall their other cases.
    progress_ = {.alone = true};
    std::vector<std::size_t> slow;
    for (const auto& [index, cases] : to_try_alone_) {
      slow.push_back(index);
      progress_.total += cases;
    }
    work_through(slow.size(), 1, [&](std::size_t at) { return open(slow[at]); });
    return effort_;
  }

private:
  struct Open {
    std::size_t index = 0;
    Entrant entrant;
    std::vector<Attempt> attempts;
  };

  Parts open(std::size_t index) {
    std::optional<Entrant> entrant = enter_(index, progress_.alone);
    note([&] {
      if (!entrant) {
        progress_.done += progress_.alone ? 0 : cases_.size();
      } else if (entrant->try_alone) {
        to_try_alone_[index] = cases_.size();
      }
    });
    if (!entrant) {
      return {};
    }
    const auto item = std::make_shared<Open>(Open{index, std::move(*entrant)});
    item->attempts = mapped<Attempt>(cases_, [](const Case& test) { return Attempt{&test}; });
    return {cases_.size(), [this, item](std::size_t part) { mark(*item, part); },
            [this, item] {
              finish(*item);
            }};
  }

  void mark(Open& item, std::size_t part) {
    Attempt& attempt = item.attempts[part];
    if (std::optional<Verdict> verdict = verdict_without_running(item.entrant, *attempt.test)) {
      attempt.result = result_of(*attempt.test, std::move(*verdict));
    } else {
      attempt.runs = item.entrant.recall ? item.entrant.recall(*attempt.test) : StoredRuns{};
      note([&] { effort_.cases_judged_again += progress_.alone ? 0 : 1; });
      mark_as(*attempt.test, attempt, item);
    }
    note([&] {
      progress_.done += progress_.alone ? 0 : 1;
      if (options_.marked) {
        options_.marked(part, attempt.result, item.entrant.deductions);
      }
    });
  }

  std::optional<Verdict> verdict_without_running(const Entrant& entrant, const Case& test) const {
    const bool is_reference = !entrant.program && !entrant.verdict && !entrant.is_recorded_only;
    if (!is_reference && !test.graded && !options_.all) {
      const char* const reason = options_.for_marks ? "not graded" : "not graded; --all runs it";
      return Verdict{.outcome = Outcome::skipped, .reason = reason};
    }
    if (is_reference && !test.suite->program && needs_program(test)) {
      return harness_error(
          "there is no program to run; put one after --, or set `program` in suite.yaml");
    }
    return entrant.verdict && entrant.program && !needs_program(test) ? std::nullopt
                                                                      : entrant.verdict;
  }

  // `test` is the attempt's case, or that with slips forgiven. True if there are new runs.
  bool mark_as(const Case& test, Attempt& attempt, const Open& item) {
    const Entrant& entrant = item.entrant;
    std::optional<Program> program = entrant.program;
    if (!program && !entrant.is_recorded_only) {
      program = program_of(test.suite->program.value_or(Command{}));
    }
    const bool keeps_runs = forgives() && test.suite->slips;
    MarkedCase marked =
        engine_.mark(test, program ? &*program : nullptr,
                     keeps_runs ? attempt.runs : std::exchange(attempt.runs, {}), progress_.alone);
    note([&] { count(marked, attempt, item.index); });
    attempt.result = std::move(marked.result);
    if (marked.runs && keeps_runs) {
      attempt.runs = *marked.runs;
    }
    if (marked.runs && entrant.keep) {
      entrant.keep(*attempt.test, std::exchange(*marked.runs, {}));
    }
    return marked.runs.has_value();
  }

  bool forgives() const { return options_.strictness == Strictness::tolerant; }

  bool mark_again(Open& item, std::span<Attempt* const> attempts,
                  const std::shared_ptr<const Mending>& mending) {
    std::atomic<bool> ran = false;
    // Where there are other entrants, they keep the other jobs busy.
    in_parallel(attempts.size(), is_only_entrant_ && !progress_.alone ? options_.jobs : 1,
                [&](std::size_t index) {
                  Attempt& attempt = *attempts[index];
                  Case test = *attempt.test;
                  test.tolerance.mending = mending;
                  if (!attempt.runs.recordings.empty() && mark_as(test, attempt, item)) {
                    ran = true;
                  }
                });
    return ran;
  }

  void finish(Open& item) {
    Marks marks{.deductions = item.entrant.deductions};
    const auto again = [&](std::span<Attempt* const> attempts, const auto& mending) {
      return mark_again(item, attempts, mending);
    };
    append(marks.deductions, forgive_slips(item.attempts, engine_, again));
    for (Attempt& attempt : item.attempts) {
      if (item.entrant.program) {
        add_example(*attempt.test, attempt.result.verdict);
      }
      marks.cases.push_back(std::move(attempt.result));
    }
    if (item.entrant.finished) {
      item.entrant.finished(std::move(marks));
    }
  }

  void add_example(const Case& test, Verdict& verdict) {
    if (!verdict.mismatch || !verdict.mismatch->is_pattern || !test.suite->program ||
        verdict.subject != Subject::turn || verdict.step.value_or(1) > 1) {
      return;
    }
    const Recording reference = engine_.references().run(test, {}, inputs_before(test, verdict));
    verdict.mismatch->example = example_for(test, verdict, reference);
  }

  void count(const MarkedCase& marked, Attempt& attempt, std::size_t entrant) {
    const bool ran = marked.runs || marked.result.verdict.outcome == Outcome::harness_error;
    if (ran && !std::exchange(attempt.ran, true)) {
      if (progress_.alone) {
        progress_.done = std::min(++effort_.cases_tried_alone, progress_.total);
      } else {
        --effort_.cases_judged_again;
        ++effort_.cases_run;
      }
    }
    if (marked.try_alone) {
      ++to_try_alone_[entrant];
    }
  }

  // Changes the counts, which all threads share.
  void note(const std::function<void()>& change) {
    const std::scoped_lock lock(counting_);
    change();
    if (options_.progress) {
      options_.progress(progress_);
    }
  }

  Engine& engine_;
  const EngineOptions& options_;
  std::span<const Case> cases_;
  const Engine::Enter& enter_;
  std::mutex counting_;
  Progress progress_;
  Effort effort_;
  bool is_only_entrant_ = false;
  // For each entrant that has any, how many cases.
  std::map<std::size_t, std::size_t> to_try_alone_;
};

} // namespace

Effort& Effort::operator+=(const Effort& more) {
  builds += more.builds;
  cases_run += more.cases_run;
  cases_judged_again += more.cases_judged_again;
  cases_tried_alone += more.cases_tried_alone;
  return *this;
}

Effort Engine::run(std::span<const Case> cases, std::size_t count, const Enter& enter) {
  return Rounds(*this, cases, enter).run(count);
}

RunReference Engine::reference_runner(const Case& test, const Recording& recording) {
  return [this, &test, &recording](const Words& secret_args) {
    return references_.run(test, secret_args, recording);
  };
}

} // namespace rehearse
