#include "report/json.hpp"

#include "report/entry.hpp"

namespace rehearse {
namespace {

Json case_entry(const CaseResult& result) {
  const Verdict& verdict = result.verdict;
  return {{"name", result.name},
          {"file", result.file.native()},
          {"verdict", name_of(verdict.outcome)},
          {"step", verdict.turn ? Json(verdict.step.value_or(1)) : Json()},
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
  return mapped<Json>(results, case_entry);
}

std::string json_text(const Json& value, int indent) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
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
