#pragma once

#include "report/format.hpp"

#include <string>
#include <string_view>
#include <vector>

// What the reports for course platforms share.
namespace rehearse {

enum class Hidden { told, withheld };

struct PlatformCase {
  // No two are the same.
  std::string name;
  // Cut so that all of them together stay under 200 KB.
  std::string message;
  const CaseResult* result = nullptr;
};

// All but the skipped cases. The results must outlive them.
std::vector<PlatformCase> platform_cases(Results results, Hidden hidden);

// Penalties take it no lower than 0.
double platform_score(Results results);

constexpr std::string_view fault_notice =
    "The grader had a fault, which is not yours, so this is not your mark. Tell your instructor.";

} // namespace rehearse
