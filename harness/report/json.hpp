#pragma once

#include "report/format.hpp"

#include <nlohmann/json.hpp>

#include <optional>

// What the reports in JSON share.
namespace rehearse {

using Json = nlohmann::ordered_json;

// 3 and not 3.0, and 0.3 and not 0.30000000000000004. Null if there are none.
Json json_points(std::optional<double> points);

Json json_cases(Results results);

// With an `indent` of -1, on one line. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& value, int indent = 2);

} // namespace rehearse
