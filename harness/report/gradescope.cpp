// Gradescope's results.json, after docs/specs.md in its autograder samples.

#include "report/json_values.hpp"
#include "report/platform.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

namespace rehearse {
namespace {

std::string test_entry(const PlatformCase& entry) {
  const CaseResult& result = *entry.result;
  return fmt::format(R"(
    {{"name": {}, "status": "{}", "score": {}, "max_score": {}, "visibility": "{}",
     "output": {}}})",
                     json_string(entry.name), result.verdict.passed() ? "passed" : "failed",
                     format_number(result.score), format_number(result.max_score),
                     result.hidden ? "hidden" : "visible", json_string(entry.message));
}

} // namespace

std::string gradescope_report(Results results) {
  std::vector<std::string> tests;
  // Gradescope itself keeps hidden tests from students, and staff need to see them.
  for (const PlatformCase& entry : platform_cases(results, Hidden::told)) {
    tests.push_back(test_entry(entry));
  }
  // Left unsaid, the format of `output` is a kind of HTML.
  return fmt::format(R"({{
  "score": {},
  "output": {},
  "output_format": "text",
  "test_output_format": "text",
  "test_name_format": "text",
  "stdout_visibility": "hidden",
  "tests": [{}
  ]
}}
)",
                     format_number(platform_score(results)),
                     json_string(totals_of(results).errors > 0 ? fault_notice : ""),
                     join(tests, ","));
}

} // namespace rehearse
