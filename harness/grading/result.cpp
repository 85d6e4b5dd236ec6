#include "grading/result.hpp"

#include <algorithm>

namespace rehearse {

std::string_view name_of(Standing standing) {
  if (standing == Standing::graded) {
    return "graded";
  }
  return standing == Standing::missing ? "missing" : "not-graded";
}

std::optional<double> SubmissionResult::score() const {
  if (standing != Standing::graded) {
    return std::nullopt;
  }
  return std::max(totals_of(cases).score, 0.0);
}

std::string mark_of(const SubmissionResult& result) {
  const std::optional<double> score = result.score();
  return score ? format_number(*score) : std::string(name_of(result.standing));
}

} // namespace rehearse
