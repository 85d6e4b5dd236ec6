#include "suite/engine.hpp"

#include "process/parallel.hpp"

#include <algorithm>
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
    std::vector<CaseResult> results;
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
    item->results.resize(cases_.size());
    const auto finish = [item] {
      if (item->entrant.finished) {
        item->entrant.finished({std::move(item->results), item->entrant.deductions});
      }
    };
    return {cases_.size(), [this, item](std::size_t part) { mark(*item, part); }, finish};
  }

  void mark(Open& item, std::size_t part) {
    item.results[part] = result_for(item, cases_[part]);
    note([&] {
      progress_.done += progress_.alone ? 0 : 1;
      if (options_.marked) {
        options_.marked(part, item.results[part], item.entrant.deductions);
      }
    });
  }

  CaseResult result_for(const Open& item, const Case& test) {
    const Entrant& entrant = item.entrant;
    if ((entrant.program || entrant.verdict) && !test.graded && !options_.all) {
      const char* const reason = options_.for_marks ? "not graded" : "not graded; --all runs it";
      return result_of(test, {.outcome = Outcome::skipped, .reason = reason});
    }
    if (entrant.verdict) {
      return result_of(test, *entrant.verdict);
    }
    if (!entrant.program && !test.suite->program) {
      return result_of(test, harness_error("there is no program to run; put one after --, or set "
                                           "`program` in suite.yaml"));
    }
    const Program program = entrant.program ? *entrant.program : program_of(*test.suite->program);
    MarkedCase marked = engine_.mark(
        test, &program, entrant.recall ? entrant.recall(test) : StoredRuns{}, progress_.alone);
    if (marked.runs && entrant.keep) {
      entrant.keep(test, std::exchange(*marked.runs, {}));
    }
    note([&] { count(marked, item.index); });
    return std::move(marked.result);
  }

  void count(const MarkedCase& marked, std::size_t entrant) {
    const bool ran = marked.runs || marked.result.verdict.outcome == Outcome::harness_error;
    if (!progress_.alone) {
      ++(ran ? effort_.cases_run : effort_.cases_judged_again);
    } else if (ran) {
      progress_.done = std::min(++effort_.cases_tried_alone, progress_.total);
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

} // namespace rehearse
