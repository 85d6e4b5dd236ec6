// Workflow commands, which GitHub Actions shows beside the lines of the case files.
#include "report/entry.hpp"
#include "report/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rehearse {
namespace {

// GitHub shows ten of each level for a step, and drops the rest without a word.
constexpr std::size_t most_annotations = 10;

std::string escape_message(std::string_view text) {
  return replace_all(replace_all(text, "%", "%25"), "\n", "%0A");
}

std::string escape_property(std::string_view text) {
  return replace_all(replace_all(escape_message(visible(text)), ":", "%3A"), ",", "%2C");
}

std::string annotation(const CaseResult& result) {
  return fmt::format("::error file={},line={},title={}::{}\n",
                     escape_property(result.file.lexically_normal().native()),
                     std::max(result.verdict.line, 1), escape_property(result.name),
                     escape_message(message_of(result)));
}

} // namespace

std::string github_report(Results results) {
  std::string text;
  for (const CaseResult& result : results) {
    if (!result.verdict.passed() && result.verdict.outcome != Outcome::skipped) {
      text += annotation(result);
    }
  }
  const Totals totals = totals_of(results);
  const std::size_t bad = totals.failed + totals.errors;
  return text +
         fmt::format("::notice title=rehearse::{} of {} passed.{}\n", totals.passed,
                     count_of(totals.passed + bad, "case"),
                     bad + totals.slips > most_annotations ? " The log has all the failures." : "");
}

} // namespace rehearse
