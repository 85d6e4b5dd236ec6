#include "report/entry.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

namespace rehearse {

std::string place_of(const CaseResult& result) {
  const Verdict& verdict = result.verdict;
  std::string heading = visible(result.file.native());
  if (verdict.line > 0) {
    heading += fmt::format(":{}", verdict.line);
  }
  heading += fmt::format(": {}", name_of(verdict.outcome));
  if (verdict.turn) {
    heading += fmt::format(" in turn {}", *verdict.turn);
  }
  return heading;
}

bool is_deduction(const CaseResult& entry) {
  return entry.verdict.outcome == Outcome::broken_rule || entry.verdict.outcome == Outcome::slip;
}

std::string message_of(const CaseResult& result, const Highlight& highlight) {
  std::string message = explain(result.verdict, highlight);
  if (is_failure(result.verdict.outcome)) {
    message.insert(0, place_of(result) + '\n');
    if (!result.source.empty()) {
      message += fmt::format("Source: {}\n", visible(result.source));
    }
    for (const std::string& line : result.advice) {
      message += visible(line) + '\n';
    }
  }
  return std::string(trim_end(message));
}

std::vector<CaseResult> entries_of(const Marks& marks) {
  std::vector<CaseResult> entries;
  for (const CaseResult& one : marks.cases) {
    entries.push_back({one.name,
                       one.file,
                       one.source,
                       one.hidden,
                       one.verdict,
                       one.score,
                       one.max_score,
                       {},
                       one.time,
                       one.advice});
  }
  for (const double taken : marks.taken()) {
    const Deduction& one = marks.deductions[entries.size() - marks.cases.size()];
    entries.push_back({.name = one.name,
                       .file = one.file,
                       .hidden = one.hidden,
                       .verdict = one.verdict,
                       .score = 0 - taken});
  }
  return entries;
}

std::string in_points(double points) {
  return fmt::format("{} point{}", format_number(points), points == 1 ? "" : "s");
}

std::string unique_name(const std::string& name, std::set<std::string>& taken) {
  std::string unique = name;
  for (std::size_t copy = 2; !taken.insert(unique).second; ++copy) {
    unique = fmt::format("{} ({})", name, copy);
  }
  return unique;
}

std::string hidden_name(std::size_t number) {
  return fmt::format("Hidden case {}", number);
}

} // namespace rehearse
