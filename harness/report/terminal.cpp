#include "report/entry.hpp"
#include "report/mistake_list.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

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

class TerminalReport {
public:
  TerminalReport(Results results, bool color)
      : results_(results), color_(color), mistakes_(results, Hidden::told) {}

  std::string text() {
    std::string text = mistakes_.text(color_ ? differences : Highlight{});
    for (std::size_t index = 0; index < results_.size(); ++index) {
      const CaseResult& result = results_[index];
      const bool is_fault = result.verdict.outcome == Outcome::harness_error;
      text += is_deduction(result) || (result.hidden && !is_fault) ? "" : case_lines(index);
    }
    text += hidden_line();
    return text + (text.ends_with("\n\n") ? "" : "\n") + summary();
  }

private:
  std::string painted(std::string_view code, std::string_view text) const {
    return color_ ? fmt::format("{}{}{}", code, text, reset) : std::string(text);
  }

  std::string case_lines(std::size_t index) {
    const CaseResult& result = results_[index];
    const std::string name = visible(result.name);
    switch (result.verdict.outcome) {
    case Outcome::pass:
      return fmt::format("{}  {}\n", painted(green, "pass "), name);
    case Outcome::skipped:
      return painted(faint, fmt::format("skip   {} ({})", name, summarize(result.verdict))) + '\n';
    case Outcome::harness_error:
      return fmt::format("{}  {}\n{}", painted(yellow, "ERROR"), name, fault_text(result));
    case Outcome::build_failed:
      return fmt::format("{}  {}\n", painted(red, "FAIL "), name);
    default:
      return fmt::format("{}  {}\n       {}\n", painted(red, "FAIL "), name,
                         painted(faint, mistakes_.pointer_for(index)));
    }
  }

  // A missing program is the same for every case, and is told once.
  std::string fault_text(const CaseResult& result) {
    return faults_told_.insert(result.verdict.reason).second
               ? indent(message_of(result), "       ") + '\n'
               : "";
  }

  std::string hidden_line() const {
    const std::string together = hidden_together(results_);
    const bool fails = std::ranges::any_of(results_, [](const CaseResult& result) {
      return result.hidden && is_failure(result.verdict.outcome) && !is_deduction(result);
    });
    return together.empty()
               ? ""
               : fmt::format("{}  {}\n", fails ? painted(red, "FAIL ") : painted(green, "pass "),
                             together);
  }

  std::string summary() const {
    const Totals totals = totals_of(results_);
    Words parts{fmt::format("{} passed", totals.passed)};
    if (totals.failed > 0) {
      parts.push_back(painted(red, fmt::format("{} failed", totals.failed)));
    }
    if (totals.slips > 0) {
      parts.push_back(painted(yellow, count_of(totals.slips, "slip")));
    }
    if (totals.skipped > 0) {
      parts.push_back(fmt::format("{} skipped", totals.skipped));
    }
    if (totals.errors > 0) {
      parts.push_back(painted(yellow, fmt::format("{} could not be judged", totals.errors)));
    }
    return fmt::format("{}{}. Score: {} of {}.\n", notes_on_passes(results_), join(parts, ", "),
                       format_number(totals.score), format_number(totals.max_score));
  }

  Results results_;
  bool color_;
  MistakeList mistakes_;
  std::set<std::string> faults_told_;
};

} // namespace

std::string terminal_report(Results results) {
  return TerminalReport(results, false).text();
}

std::string colored_terminal_report(Results results) {
  return TerminalReport(results, true).text();
}

std::string terminal_failure(const CaseResult& result, bool color) {
  return fmt::format("{}  {}\n{}\n", color ? fmt::format("{}FAIL {}", red, reset) : "FAIL ",
                     visible(result.name),
                     indent(message_of(result, color ? differences : Highlight{}), "       "));
}

} // namespace rehearse
