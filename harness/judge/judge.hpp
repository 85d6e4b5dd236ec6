#pragma once

#include "judge/verdict.hpp"
#include "match/script.hpp"
#include "recording/recording.hpp"
#include "transcript/case.hpp"

namespace rehearse {

// The earliest failing turn decides. For a case `against: reference`, see hindsight.hpp.
Verdict judge(const Case& test, const Recording& recording,
              Strictness strictness = Strictness::tolerant);

// Whether running the case now would send and set just what the recording did, so that it can be
// judged in place of a new run.
bool fits(const Case& test, const Recording& recording,
          Strictness strictness = Strictness::tolerant);

} // namespace rehearse
