#include "report/platform.hpp"

#include "report/entry.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace rehearse {
namespace {

constexpr std::size_t all_messages = 200 * kilobyte;
constexpr std::size_t longest_name = 200;

std::string message_within(const CaseResult& result, std::size_t limit) {
  CaseResult plain = result;
  // The command that runs it again is of no use away from the platform's machine.
  plain.advice.clear();
  const std::string message = message_of(plain);
  return message.size() > limit ? std::string(head(message, limit)) + "\n[...]" : message;
}

} // namespace

std::vector<PlatformCase> platform_cases(Results results, Hidden hidden) {
  const auto has_message = [](const CaseResult& result) {
    return !message_of(result).empty();
  };
  const std::size_t share =
      all_messages / std::max(1L, std::ranges::count_if(results, has_message));
  std::vector<PlatformCase> cases;
  std::set<std::string> names;
  std::size_t hidden_count = 0;
  for (const CaseResult& result : results) {
    if (result.verdict.outcome == Outcome::skipped) {
      continue;
    }
    const bool withheld = result.hidden && hidden == Hidden::withheld;
    const std::string name =
        withheld ? hidden_name(++hidden_count) : visible(head(result.name, longest_name));
    PlatformCase entry{
        unique_name(name, names),
        withheld ? std::string(trim_end(hint_of(result))) : message_within(result, share), &result};
    if (result.verdict.outcome == Outcome::harness_error) {
      entry.message = fmt::format("{}\n{}", fault_notice, entry.message);
    }
    cases.push_back(std::move(entry));
  }
  return cases;
}

double platform_score(Results results) {
  return std::max(totals_of(results).score, 0.0);
}

} // namespace rehearse
