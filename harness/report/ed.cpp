// Ed's custom marking. It has no public specification; this is the shape that courses print.

#include "report/json.hpp"
#include "report/platform.hpp"

namespace rehearse {

std::string ed_report(Results results) {
  Json tests = Json::array();
  // Nothing says what `hidden` and `private` each keep from a student, so we rely on neither.
  for (const PlatformCase& entry : platform_cases(results, Hidden::withheld)) {
    const CaseResult& result = *entry.result;
    tests.push_back({{"name", entry.name},
                     {"ok", result.verdict.outcome != Outcome::harness_error},
                     {"passed", result.verdict.passed()},
                     {"score", json_points(result.score)},
                     {"hidden", result.hidden},
                     {"private", false},
                     {"feedback", entry.message}});
  }
  return json_text({{"testcases", tests}}) + '\n';
}

} // namespace rehearse
