#pragma once

#include "grading/causes/causes.hpp"
#include "grading/grade.hpp"
#include "suite/references.hpp"

#include <span>

namespace rehearse {

// Gives each cause that is a matter of wording the `accept` lines that allow it, and what they do,
// found by marking the stored recordings again with those lines at the end of the suite's list.
// References may be run, but no submission is.
void weigh_acceptances(std::span<Cause> causes, const GradedClass& graded, References& references);

} // namespace rehearse
