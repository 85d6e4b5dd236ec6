#include "slips/slips.hpp"

#include "match/in_words.hpp"
#include "match/script.hpp"
#include "slips/study.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rehearse {
namespace {

using SlipKind = Finding::Kind;

std::map<const Message*, TurnList> said_rightly(const Evidence& evidence,
                                                const Messages& messages) {
  std::map<const Message*, TurnList> said;
  for (const auto& [text, turns] : evidence.printed()) {
    if (const Message* const message = messages.printed_as(text)) {
      merge_into(said[message], turns);
    }
  }
  return said;
}

// `only` may leave it out of every case, and then the suite does not mind it.
bool is_compared(const Finding& finding, const Evidence& evidence) {
  return std::ranges::any_of(finding.pairs, [&](const LinePair* pair) {
    const ObservedRun& run = *evidence.turns()[pair->turn].run;
    if (!run.test->covers.empty()) {
      return false;
    }
    Matcher matcher = matcher_for(*run.test, Strictness::tolerant, run.recording->step);
    return std::ranges::any_of(std::array{pair->expected, pair->printed}, [&](const Line* line) {
      return line != nullptr && matcher.selects_any_line(line->written);
    });
  });
}

// A visible case if there is one, and there the place that takes the least typing.
const LinePair& plainest_of(const Finding& finding, const Evidence& evidence) {
  return *std::ranges::min(finding.pairs, {}, [&](const LinePair* pair) {
    const ObservedTurn& turn = evidence.turns()[pair->turn];
    return std::pair(turn.run->test->hidden, turn.index);
  });
}

std::string shown(const Line* line) {
  return line != nullptr ? std::string(trim_end(in_words(line->written))) : "";
}

Mismatch mismatch_for(SlipKind kind, const LinePair& pair) {
  std::string expected = pair.expected != nullptr ? shown(pair.expected) + "\n" : "";
  std::string printed = pair.printed != nullptr ? shown(pair.printed) + "\n" : "";
  if (kind == SlipKind::blank_lines) {
    expected.insert(0, pair.expected->blanks_before, '\n');
    printed.insert(0, pair.printed->blanks_before, '\n');
  }
  if (pair.is_lone()) {
    const MarkedLine line{.marked = std::string(trim_end(expected + printed))};
    return pair.expected != nullptr ? Mismatch{.expected = line} : Mismatch{.actual = line};
  }
  return Matcher(std::nullopt).explain(Template::literal(expected), printed, false);
}

std::string name_for(SlipKind kind, const LinePair& pair) {
  constexpr std::size_t longest = 60;
  const std::string line =
      start_of(trim(shown(pair.expected != nullptr ? pair.expected : pair.printed)), longest);
  switch (kind) {
  case SlipKind::reworded:
    return fmt::format("The wording of \"{}\"", line);
  case SlipKind::missing:
    return fmt::format("The line \"{}\" is never printed", line);
  case SlipKind::extra:
    return fmt::format("The line \"{}\" is extra", line);
  case SlipKind::spaces:
    return "The spaces in pictures and tables";
  default:
    return "The blank lines";
  }
}

std::string reason_for(const Finding& finding, const LinePair& pair, const Mismatch& mismatch) {
  if (finding.kind == SlipKind::blank_lines) {
    return fmt::format("There should be {} before \"{}\", not {}.",
                       count_of(pair.expected->blanks_before, "blank line"),
                       start_of(shown(pair.expected), 200), pair.printed->blanks_before);
  }
  const auto lines =
      static_cast<std::size_t>(std::ranges::count(finding.pairs, pair.turn, &LinePair::turn));
  const std::string reason = pair.expected != nullptr && pair.expected->pattern && !pair.is_lone()
                                 ? ""
                                 : describe(mismatch);
  if (pair.is_lone() && lines > 1) {
    return fmt::format("{} The same goes for {} with it.", reason,
                       count_of(lines - 1, "other line"));
  }
  return reason.empty() ? "This line is worded differently." : reason;
}

Deduction deduction_of(const Finding& finding, const Evidence& evidence) {
  const LinePair& pair = plainest_of(finding, evidence);
  const ObservedTurn& turn = evidence.turns()[pair.turn];
  const Case& test = *turn.run->test;
  const Recording& recording = *turn.run->recording;
  const Mismatch mismatch = mismatch_for(finding.kind, pair);
  Verdict verdict =
      verdict_at(recording, turn.index, Outcome::slip, reason_for(finding, pair, mismatch));
  const std::vector<Turn>& planned = test.steps.at(recording.step).turns;
  verdict.line = planned[std::min(turn.index, planned.size() - 1)].line;
  verdict.mismatch = mismatch;
  verdict.last_stderr.clear();
  return {.name = name_for(finding.kind, pair),
          .file = test.file,
          .verdict = verdict,
          .hidden = test.hidden};
}

} // namespace

Slips find_slips(std::span<const ObservedRun> runs) {
  const Evidence evidence(runs);
  const Messages messages(evidence);
  const OwnLines own_lines = own_lines_in(evidence, messages);
  const std::vector<LinePair> pairs = pair_lines(evidence, messages, own_lines);
  Study study{evidence, messages, own_lines, pairs, said_rightly(evidence, messages)};
  find_rewordings(study);
  find_missing_lines(study);
  find_rewordings_out_of_order(study);
  find_extra_lines(study);
  find_spaces_in_pictures(study);
  find_blank_lines(study);

  Slips slips{std::move(study.mending)};
  if (slips.mending.changes_anything()) {
    for (const auto& [shape, message] : messages.all()) {
      slips.mending.messages.insert(shape);
    }
  }
  std::ranges::stable_sort(study.findings, {},
                           [](const Finding& finding) { return finding.pairs.front()->turn; });
  for (const Finding& finding : study.findings) {
    if (is_compared(finding, evidence)) {
      slips.deductions.push_back(deduction_of(finding, evidence));
    }
  }
  return slips;
}

void set_costs(std::span<Deduction> slips, const SlipPrices& prices, double won_back) {
  double left = std::clamp(won_back, 0.0, prices.at_most.value_or(std::max(won_back, 0.0)));
  for (Deduction& slip : slips) {
    slip.cost = std::min(prices.cost, left);
    left -= slip.cost;
  }
}

} // namespace rehearse
