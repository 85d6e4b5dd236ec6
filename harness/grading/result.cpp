#include "grading/result.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace rehearse {

std::string_view name_of(Standing standing) {
  if (standing == Standing::graded) {
    return "graded";
  }
  return standing == Standing::missing ? "missing" : "not-graded";
}

std::string describe(const MarkChange& change, std::string_view case_name) {
  if (!change.after) {
    return "Not applied, since there is no mark to change.";
  }
  const std::string subject = case_name.empty() ? "The mark" : fmt::format("\"{}\"", case_name);
  if (!change.before) {
    return fmt::format("{} is set to {}.", subject, format_number(*change.after));
  }
  return fmt::format("{} goes from {} to {}.", subject, format_number(*change.before),
                     format_number(*change.after));
}

std::optional<double> SubmissionResult::score() const {
  if (standing != Standing::graded) {
    return std::nullopt;
  }
  if (!overrides.empty() && !overrides.back().case_index) {
    return overrides.back().after;
  }
  return std::max(totals_of(cases).score, 0.0);
}

std::string mark_of(const SubmissionResult& result) {
  const std::optional<double> score = result.score();
  return score ? format_number(*score) : std::string(name_of(result.standing));
}

} // namespace rehearse
