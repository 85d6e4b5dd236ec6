#include "grading/causes/effect.hpp"

#include "grading/marking.hpp"
#include "suite/parallel.hpp"
#include "support/text.hpp"
#include "transcript/load.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>

namespace rehearse {
namespace {

constexpr std::size_t most_lines = 12;

// Stands in for a submission, so that a case that needs another run comes back as a fault.
class Absent : public Program {
public:
  Recording run(const Conditions& /*conditions*/, const Drive& /*drive*/) const override {
    throw Error("it has to be run again");
  }
};

// By the suite's own reader, so that what we try is just what the instructor would paste.
std::vector<Acceptance> read_accept_lines(const std::string& yaml) {
  return parse_case(fmt::format("stdout: x\naccept:\n{}\n", yaml), "/accept.yaml").tolerance.accept;
}

// Tells apart the places at which a run can fail.
auto place_of(const Verdict& verdict) {
  const Mismatch mismatch = verdict.mismatch.value_or(Mismatch{});
  return std::tuple(verdict.outcome, verdict.turn, mismatch.lines_matched,
                    mismatch.actual.value_or(MarkedLine{}).text());
}

// By the index of a case with wrong output, what was printed there, masked.
using WrongLines = std::map<std::size_t, std::string>;

WrongLines wrong_lines_in(const SubmissionResult& result) {
  WrongLines lines;
  for (std::size_t index = 0; index < result.cases.size(); ++index) {
    const Verdict& verdict = result.cases[index].verdict;
    if (verdict.outcome == Outcome::wrong_output) {
      const Mismatch mismatch = verdict.mismatch.value_or(Mismatch{});
      const std::string searched =
          mismatch.not_found ? join(mismatch.lead_in, "\n") : verdict.last_output;
      lines[index] = mask_numbers(mismatch.actual ? mismatch.actual->text()
                                                  : mismatch.printed_instead.value_or(searched));
    }
  }
  return lines;
}

struct Proposal {
  Effect* effect = nullptr;
  std::vector<Acceptance> accept;
  std::vector<std::string> printed;
  // Sorted.
  std::vector<Failure> failures;
};

class Scales {
public:
  Scales(const GradedClass& graded, References& references)
      : graded_(graded), references_(references) {}

  void propose(Cause& cause) {
    std::vector<std::string> lines;
    Proposal proposal{.failures = cause.failures()};
    for (const Symptom& symptom : cause.symptoms) {
      const auto line = lines.size() < most_lines ? line_that_works(symptom) : std::nullopt;
      if (line && std::ranges::find(lines, line->yaml) == lines.end()) {
        lines.push_back(line->yaml);
        proposal.printed.push_back(line->printed);
      }
    }
    if (!lines.empty()) {
      proposal.effect = &cause.effect.emplace(Effect{join(lines, "\n")});
      proposal.accept = read_accept_lines(proposal.effect->accept);
      proposals_.push_back(std::move(proposal));
    }
  }

  void weigh() {
    const std::vector<std::string> ids = graded_.store->ids();
    in_parallel(proposals_.empty() ? 0 : ids.size(), graded_.jobs, [&](std::size_t index) {
      const SubmissionResult result = graded_.store->result(ids[index]);
      const WrongLines lines = wrong_lines_in(result);
      for (const Proposal& proposal : proposals_) {
        weigh(proposal, result, lines);
      }
    });
  }

private:
  CaseResult mark_with(const std::vector<Acceptance>& accept, const SubmissionResult& owner,
                       std::size_t index) {
    Case test = graded_.cases[index];
    test.tolerance.accept.insert(test.tolerance.accept.end(), accept.begin(), accept.end());
    return mark_case(test, graded_.store->runs(owner, owner.cases[index].file), Absent(),
                     references_, Strictness::tolerant, false)
        .result;
  }

  std::optional<AcceptLine> line_that_works(const Symptom& symptom) {
    const Failure& example = symptom.failures.front();
    const SubmissionResult owner = graded_.store->result(example.submission);
    const Mismatch& mismatch = symptom.verdict.mismatch.value();
    for (const AcceptLine& line : accept_candidates(*mismatch.expected, *mismatch.actual)) {
      try {
        const CaseResult now = mark_with(read_accept_lines(line.yaml), owner, example.case_index);
        if (place_of(now.verdict) != place_of(owner.cases[example.case_index].verdict)) {
          return line;
        }
      } catch (const TranscriptError&) {
        // A student's text can be what no suite may hold, and then this line is not one to offer.
      }
    }
    return std::nullopt;
  }

  // A case that first fails on a line without the slip fails there still.
  static bool may_change(const Proposal& proposal, const Failure& failure,
                         const std::string& line) {
    return std::ranges::binary_search(proposal.failures, failure) ||
           std::ranges::any_of(proposal.printed,
                               [&](const std::string& slip) { return contains(line, slip); });
  }

  void weigh(const Proposal& proposal, const SubmissionResult& result, const WrongLines& lines) {
    std::optional<SubmissionResult> surely;
    std::optional<SubmissionResult> at_best;
    for (const auto& [index, line] : lines) {
      if (!may_change(proposal, {result.id(), index}, line)) {
        continue;
      }
      if (!surely) {
        surely = at_best = result;
      }
      const CaseResult now = mark_with(proposal.accept, result, index);
      if (now.verdict.outcome == Outcome::harness_error) {
        at_best->cases[index].score = result.cases[index].max_score;
      } else {
        surely->cases[index].score = at_best->cases[index].score = now.score;
      }
    }
    if (surely) {
      count(*proposal.effect, result, *surely, *at_best);
    }
  }

  double mark_for(const Student& student, SubmissionResult result) const {
    charge_penalties_again(result, graded_.cases);
    return graded_.overrides.applied(std::move(result), student.id, graded_.cases)
        .score()
        .value_or(0);
  }

  void count(Effect& effect, const SubmissionResult& before, const SubmissionResult& surely,
             const SubmissionResult& at_best) {
    for (const Student& student : before.students) {
      const double mark = mark_for(student, surely);
      const double gain = mark - mark_for(student, before);
      const double undecided = mark_for(student, at_best) - mark;
      const std::scoped_lock lock(counting_);
      effect.marks_changed += gain != 0 ? 1 : 0;
      effect.points += gain;
      effect.marks_undecided += undecided != 0 ? 1 : 0;
      effect.points_undecided += undecided;
    }
  }

  const GradedClass& graded_;
  References& references_;
  std::vector<Proposal> proposals_;
  std::mutex counting_;
};

} // namespace

void weigh_acceptances(std::span<Cause> causes, const GradedClass& graded, References& references) {
  Scales scales(graded, references);
  for (Cause& cause : causes) {
    if (cause.is_wording) {
      scales.propose(cause);
    }
  }
  scales.weigh();
}

} // namespace rehearse
