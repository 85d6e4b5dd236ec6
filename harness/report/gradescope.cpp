// Gradescope's results.json, after docs/specs.md in its autograder samples.

#include "report/entry.hpp"
#include "report/json.hpp"
#include "report/platform.hpp"

namespace rehearse {

std::string gradescope_report(Results results) {
  Json tests = Json::array();
  // Gradescope itself keeps hidden tests from students, and staff need to see them.
  for (const PlatformCase& entry : platform_cases(results, Hidden::told)) {
    const CaseResult& result = *entry.result;
    tests.push_back({{"name", entry.name},
                     {"status", result.verdict.passed() ? "passed" : "failed"},
                     {"score", json_points(result.score)},
                     {"max_score", json_points(result.max_score)},
                     {"visibility", result.hidden ? "hidden" : "visible"},
                     {"output", entry.message}});
  }
  const Json report{{"score", json_points(platform_score(results))},
                    {"output", totals_of(results).errors > 0 ? std::string(fault_notice)
                                                             : hints_of_hidden(results)},
                    // Left unsaid, the format is a kind of HTML.
                    {"output_format", "text"},
                    {"test_output_format", "text"},
                    {"test_name_format", "text"},
                    {"stdout_visibility", "hidden"},
                    {"tests", tests}};
  return json_text(report) + '\n';
}

} // namespace rehearse
