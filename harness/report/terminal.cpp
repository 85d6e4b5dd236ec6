#include "report/terminal.hpp"

#include "report/entry.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

#include <map>

namespace rehearse {
namespace {

constexpr std::string_view red = "\x1B[31m";
constexpr std::string_view green = "\x1B[32m";
constexpr std::string_view yellow = "\x1B[33m";
constexpr std::string_view faint = "\x1B[2m";
constexpr std::string_view reset = "\x1B[0m";
constexpr Highlight differences{"\x1B[7;32m", "\x1B[7;31m", reset};

// A failure's notes are in its message. Those of passes are the same from case to case.
std::string notes_on_passes(Results results) {
  std::map<std::string, std::size_t> counts;
  for (const CaseResult& result : results) {
    for (const std::string& note : result.verdict.notes) {
      counts[note] += result.verdict.passed() ? 1 : 0;
    }
  }
  std::string text;
  for (const auto& [note, count] : counts) {
    if (count > 0) {
      text += fmt::format("Note on {}: {}\n", count_of(count, "passed case"), visible(note));
    }
  }
  return text;
}

} // namespace

std::string TerminalReport::painted(std::string_view code, std::string_view text) const {
  return color_ ? fmt::format("{}{}{}", code, text, reset) : std::string(text);
}

std::string TerminalReport::entry(const CaseResult& result) {
  const std::string name = visible(result.name);
  const Outcome outcome = result.verdict.outcome;
  after_blank_line_ = false;
  if (outcome == Outcome::pass) {
    return fmt::format("{}  {}\n", painted(green, "pass "), name);
  }
  if (outcome == Outcome::skipped) {
    return painted(faint, fmt::format("skip   {} ({})", name, summarize(result.verdict))) + '\n';
  }
  const bool fault = outcome == Outcome::harness_error;
  std::string line =
      fmt::format("{}  {}\n", fault ? painted(yellow, "ERROR") : painted(red, "FAIL "), name);
  const bool same_for_all = fault || outcome == Outcome::build_failed;
  if (same_for_all && !faults_told_.insert(result.verdict.reason).second) {
    return line;
  }
  after_blank_line_ = true;
  return line + indent(message_of(result, color_ ? differences : Highlight{}), "       ") + '\n';
}

std::string TerminalReport::summary(Results results) const {
  const Totals totals = totals_of(results);
  Words parts{fmt::format("{} passed", totals.passed)};
  if (totals.failed > 0) {
    parts.push_back(painted(red, fmt::format("{} failed", totals.failed)));
  }
  if (totals.skipped > 0) {
    parts.push_back(fmt::format("{} skipped", totals.skipped));
  }
  if (totals.errors > 0) {
    parts.push_back(painted(yellow, fmt::format("{} could not be judged", totals.errors)));
  }
  return fmt::format("{}{}{}. Score: {} of {}.\n", after_blank_line_ ? "" : "\n",
                     notes_on_passes(results), join(parts, ", "), format_number(totals.score),
                     format_number(totals.max_score));
}

std::string terminal_report(Results results) {
  TerminalReport report(false);
  std::string text;
  for (const CaseResult& result : results) {
    text += report.entry(result);
  }
  return text + report.summary(results);
}

} // namespace rehearse
