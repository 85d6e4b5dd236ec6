// The last two lines of an Autolab autograder's output: formatted feedback, then the scores.

#include "report/json.hpp"
#include "report/platform.hpp"

namespace rehearse {

std::string autolab_report(Results results) {
  // Before parsing, Autolab puts quotes round every word that a colon follows, even inside strings.
  // So those colons go as escapes, by way of a character that no message holds.
  constexpr std::string_view colon = "\uE000";
  Json tests = Json::object();
  for (const PlatformCase& entry : platform_cases(results, Hidden::withheld)) {
    tests[replace_all(entry.name, ":", colon)] = {{"passed", entry.result->verdict.passed()},
                                                  {"hint", replace_all(entry.message, ":", colon)}};
  }
  const Json feedback{{"_presentation", "semantic"}, {"stages", {"Cases"}}, {"Cases", tests}};
  // Each key of `scores` must be a problem of the assessment, so there is one, of a fixed name.
  const Json scores{{"scores", {{"Correctness", json_points(platform_score(results))}}}};
  return replace_all(json_text(feedback, -1), colon, "\\u003a") + '\n' + json_text(scores, -1) +
         '\n';
}

} // namespace rehearse
