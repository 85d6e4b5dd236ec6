#include "report/message.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/core.h>

namespace rehearse {
namespace {

std::string heading_of(const CaseResult& result) {
  const Verdict& verdict = result.verdict;
  std::string heading = visible(result.file.native());
  if (verdict.line > 0) {
    heading += fmt::format(":{}", verdict.line);
  }
  heading += fmt::format(": {}", name_of(verdict.outcome));
  if (verdict.turn) {
    heading += fmt::format(" in turn {}", *verdict.turn);
  }
  return heading + '\n';
}

} // namespace

std::string message_of(const CaseResult& result, const Highlight& highlight) {
  std::string message = explain(result.verdict, highlight);
  if (is_failure(result.verdict.outcome)) {
    message.insert(0, heading_of(result));
    if (!result.source.empty()) {
      message += fmt::format("Source: {}\n", visible(result.source));
    }
    for (const std::string& line : result.advice) {
      message += visible(line) + '\n';
    }
  }
  return std::string(trim_end(message));
}

} // namespace rehearse
