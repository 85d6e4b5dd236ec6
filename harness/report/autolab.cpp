// The last two lines of an Autolab autograder's output: formatted feedback, then the scores.

#include "report/json_values.hpp"
#include "report/platform.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

namespace rehearse {
namespace {

// Before parsing, Autolab puts quotes round every word that a colon follows, even inside strings.
std::string without_colons(std::string_view text) {
  return replace_all(json_string(text), ":", "\\u003a");
}

} // namespace

std::string autolab_report(Results results) {
  std::vector<std::string> tests;
  for (const PlatformCase& entry : platform_cases(results, Hidden::withheld)) {
    tests.push_back(fmt::format(R"({}: {{"passed": {}, "hint": {}}})", without_colons(entry.name),
                                entry.result->verdict.passed(), without_colons(entry.message)));
  }
  // Each key of `scores` must be a problem of the assessment, so there is one, of a fixed name.
  return fmt::format(R"({{"_presentation": "semantic", "stages": ["Cases"], "Cases": {{{}}}}}
{{"scores": {{"Correctness": {}}}}}
)",
                     join(tests, ", "), format_number(platform_score(results)));
}

} // namespace rehearse
