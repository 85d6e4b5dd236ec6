#pragma once

#include "judge/hindsight.hpp"

// The `reaches` key: a case must not pass because what it is about never came up.
namespace rehearse {

// Whether the reference, on this run's input, prints all that `reaches` names.
bool reaches_aim(const Case& test, const Recording& recording, const RunReference& run_reference,
                 Strictness strictness);

// The verdict when none of so many runs did. `last` is the last of them.
Verdict aim_missed(const Case& test, const Recording& last, std::size_t runs);

} // namespace rehearse
