// Ed's custom marking. It has no public specification; this is the shape that courses print.

#include "report/json_values.hpp"
#include "report/platform.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

namespace rehearse {

std::string ed_report(Results results) {
  std::vector<std::string> tests;
  // Nothing says what `hidden` and `private` each keep from a student, so we rely on neither.
  for (const PlatformCase& entry : platform_cases(results, Hidden::withheld)) {
    const CaseResult& result = *entry.result;
    tests.push_back(fmt::format(
        R"(
  {{"name": {}, "ok": {}, "passed": {}, "score": {}, "hidden": {}, "private": false,
   "feedback": {}}})",
        json_string(entry.name), result.verdict.outcome != Outcome::harness_error,
        result.verdict.passed(), format_number(result.score), result.hidden,
        json_string(entry.message)));
  }
  return fmt::format("{{\"testcases\": [{}\n]}}\n", join(tests, ","));
}

} // namespace rehearse
