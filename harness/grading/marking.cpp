#include "grading/marking.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace rehearse {
namespace {

Case without_spacing_or_case(Case test) {
  Ignored& ignore = test.tolerance.ignore;
  ignore.spacing = ignore.blank_lines = ignore.letter_case = true;
  return test;
}

std::string name_of(const SourceRule& rule) {
  return fmt::format("The source does not use {}", rule.code);
}

class Marker {
public:
  Marker(StoredRuns runs, const Program& program, References& references, Strictness strictness,
         bool alone)
      : runs_(std::move(runs)), program_(program), references_(references), strictness_(strictness),
        alone_(alone) {}

  MarkedCase mark(const Case& test) {
    CaseResult result = decide(test);
    bool timed_out = result.verdict.outcome == Outcome::time_limit;
    if (test.part_credit > 0 && result.verdict.outcome == Outcome::wrong_output) {
      const Verdict lax = judge_laxly(without_spacing_or_case(test), result);
      timed_out = lax.outcome == Outcome::time_limit;
      if (lax.outcome == Outcome::harness_error) {
        result = result_of(test, lax);
      } else if (lax.passed() && strictness_ == Strictness::tolerant) {
        result.score = result.max_score * test.part_credit;
        result.verdict.notes.push_back(
            fmt::format("Only spacing or letter case differs, which earns {} of {}.",
                        format_number(result.score), format_number(result.max_score)));
      }
    }
    result.recordings = std::vector<Recording>();
    const bool try_alone = timed_out && !runs_.alone;
    if (try_alone && alone_) {
      runs_.recordings.pop_back();
      return mark(test);
    }
    return {std::move(result), changed_ ? std::optional(std::move(runs_)) : std::nullopt,
            try_alone};
  }

private:
  CaseResult decide(const Case& test) {
    if (auto known = judge_again(test, runs_.recordings, references_, strictness_)) {
      return std::move(*known);
    }
    CaseResult result = run_case(test, program_, references_, strictness_, runs_.recordings);
    // After a fault of ours, the earlier runs may yet serve.
    if (result.verdict.outcome != Outcome::harness_error) {
      runs_ = {result.recordings, alone_};
      changed_ = true;
    }
    return result;
  }

  // A repeated case stopped at its first difference, and has to go on.
  Verdict judge_laxly(const Case& test, const CaseResult& strict) {
    if (test.repeat > 1) {
      return decide(test).verdict;
    }
    try {
      return judge_run(test, strict.recordings.back(), references_, strictness_);
    } catch (const Error& error) {
      return harness_error(error.what());
    }
  }

  StoredRuns runs_;
  bool changed_ = false;
  const Program& program_;
  References& references_;
  Strictness strictness_;
  bool alone_;
};

} // namespace

MarkedCase mark_case(const Case& test, StoredRuns earlier, const Program& program,
                     References& references, Strictness strictness, bool alone) {
  return Marker(std::move(earlier), program, references, strictness, alone).mark(test);
}

double full_marks(std::span<const Case> cases) {
  double points = 0;
  for (const Case& test : cases) {
    points += test.graded ? test.points : 0;
  }
  return points;
}

Verdict build_failure(const Build& build) {
  constexpr std::size_t most_bytes = 2000;
  // Without the first line, which is the command.
  const std::string_view output = std::string_view(build.log).substr(build.log.find('\n') + 1);
  Verdict verdict{.outcome = Outcome::build_failed, .reason = build.failure};
  for (const std::string_view line : split_lines(head(output, most_bytes))) {
    verdict.notes.push_back(replace_all(line, "\t", " "));
  }
  return verdict;
}

void add_penalties(std::vector<CaseResult>& cases, const std::vector<Violation>& violations) {
  for (const Violation& violation : violations) {
    const SourceRule& rule = violation.rule;
    const double penalty = std::clamp(totals_of(cases).score, 0.0, rule.penalty);
    const std::string reason = fmt::format("`{}` is not allowed, and costs {}. {}", rule.code,
                                           format_number(rule.penalty), rule.reason);
    cases.push_back({.name = name_of(rule),
                     .file = violation.file,
                     .verdict = {.outcome = Outcome::broken_rule,
                                 .reason = std::string(trim(reason)),
                                 .line = violation.line},
                     .score = 0 - penalty});
  }
}

void charge_penalties_again(SubmissionResult& result, std::span<const Case> cases) {
  for (std::size_t index = cases.size(); index < result.cases.size(); ++index) {
    CaseResult& entry = result.cases[index];
    const double so_far = totals_of(std::span(result.cases).first(index)).score;
    const bool stays = std::ranges::count(result.overrides, index, &MarkChange::case_index) > 0;
    for (const SourceRule& rule : cases.front().submission.forbid) {
      if (!stays && name_of(rule) == entry.name) {
        entry.score = 0 - std::clamp(so_far, 0.0, rule.penalty);
      }
    }
  }
}

} // namespace rehearse
