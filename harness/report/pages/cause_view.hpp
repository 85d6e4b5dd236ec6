#pragma once

#include "grading/causes/causes.hpp"
#include "report/class/summary.hpp"
#include "report/pages/view.hpp"

#include <span>

namespace rehearse {

// For the index: the commonest causes, each with examples, its students and its `accept` lines.
Fields causes_view(std::span<const Cause> causes, std::span<const SummaryRow> rows,
                   std::span<const Case> cases);

} // namespace rehearse
