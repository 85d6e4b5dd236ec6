#include "report/json.hpp"

#include "report/json_values.hpp"
#include "report/message.hpp"

namespace rehearse {
namespace {

Json case_entry(const CaseResult& result) {
  const Verdict& verdict = result.verdict;
  return {{"name", result.name},
          {"file", result.file.native()},
          {"verdict", name_of(verdict.outcome)},
          {"turn", verdict.turn ? Json(*verdict.turn) : Json()},
          {"line", verdict.line > 0 ? Json(verdict.line) : Json()},
          {"score", json_points(result.score)},
          {"max_score", json_points(result.max_score)},
          {"hidden", result.hidden},
          {"message", message_of(result)}};
}

} // namespace

Json json_points(std::optional<double> points) {
  return points ? Json::parse(format_number(*points)) : Json();
}

Json json_cases(Results results) {
  Json cases = Json::array();
  for (const CaseResult& result : results) {
    cases.push_back(case_entry(result));
  }
  return cases;
}

std::string json_text(const Json& value) {
  return value.dump(2, ' ', false, Json::error_handler_t::replace);
}

std::string json_string(std::string_view text) {
  return json_text(text);
}

std::string json_report(Results results) {
  const Totals totals = totals_of(results);
  const Json report{{"version", 1},
                    {"score", json_points(totals.score)},
                    {"max_score", json_points(totals.max_score)},
                    {"cases", json_cases(results)}};
  return json_text(report) + '\n';
}

} // namespace rehearse
