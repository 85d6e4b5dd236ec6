#pragma once

#include "judge/explanation.hpp"
#include "suite/case_result.hpp"

#include <string>

namespace rehearse {

// What every format says of a case: where it failed, why, and what to do next. Valid UTF-8 with no
// control characters but newlines and the highlight's, and no last newline. Empty for a plain pass.
std::string message_of(const CaseResult& result, const Highlight& highlight = {});

} // namespace rehearse
