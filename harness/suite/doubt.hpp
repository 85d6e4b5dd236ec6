#pragma once

#include "judge/verdict.hpp"
#include "recording/recording.hpp"

#include <functional>

// A run is first made quickly. These tell when its failure may be our doing, so that it has to be
// made again with Care::thorough, and which of the two then counts.
namespace rehearse {

// Whether the failure came in or after a turn whose end was guessed in haste.
bool follows_hasty_turn(const Verdict& verdict, const Recording& recording);

// Whether the verdict is a failure that a thorough run might not have. `judge` is asked about
// variations of the recording.
bool is_in_doubt(const Verdict& verdict, const Recording& recording,
                 const std::function<Verdict(const Recording&)>& judge);

// Notes that the failure has been made sure of. Turns after it stay open to doubt, for the day when
// the case is changed and they come to matter.
void settle_doubt(const Verdict& verdict, Recording& recording);

// Waiting longer can itself trip a program, such as one that gives up on a slow typist. So a
// thorough run counts only if it got at least as far.
bool supersedes(const Verdict& thorough, const Verdict& quick);

// Whether a thorough run that fails in the same turn has only added what our waiting brought on,
// such as "Too slow!". Text that was merely late is in the quick run too, one turn on.
bool only_adds_impatience(const Verdict& verdict, const Recording& thorough,
                          const Recording& quick);

} // namespace rehearse
