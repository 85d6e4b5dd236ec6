#pragma once

#include "report/pages/view.hpp"
#include "suite/case_result.hpp"

namespace rehearse {

// What was printed and typed up to the turn that decides, and that turn beside what was expected of
// it. `test` is null for a broken rule, and `reference` where none gave the expected text.
Fields dialogue_view(const CaseResult& result, const Case* test, const Recording* reference);

} // namespace rehearse
