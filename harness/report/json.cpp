#include "report/format.hpp"
#include "report/json_values.hpp"
#include "report/message.hpp"

#include <nlohmann/json.hpp>

namespace rehearse {
namespace {

using Json = nlohmann::ordered_json;

// 3 and not 3.0, and 0.3 and not 0.30000000000000004.
Json points(double value) {
  return Json::parse(format_number(value));
}

Json case_entry(const CaseResult& result) {
  const Verdict& verdict = result.verdict;
  return {{"name", result.name},
          {"file", result.file.native()},
          {"verdict", name_of(verdict.outcome)},
          {"turn", verdict.turn ? Json(*verdict.turn) : Json()},
          {"line", verdict.line > 0 ? Json(verdict.line) : Json()},
          {"score", points(result.score)},
          {"max_score", points(result.max_score)},
          {"hidden", result.hidden},
          {"message", message_of(result)}};
}

} // namespace

std::string json_string(std::string_view text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string json_report(Results results) {
  const Totals totals = totals_of(results);
  Json report{{"version", 1},
              {"score", points(totals.score)},
              {"max_score", points(totals.max_score)},
              {"cases", Json::array()}};
  for (const CaseResult& result : results) {
    report["cases"].push_back(case_entry(result));
  }
  return report.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace rehearse
