#pragma once

#include "judge/verdict.hpp"
#include "match/script.hpp"

namespace rehearse {

// Judges what a run has left once its turns are right: standard error, files, and leaks. Nothing if
// all is well. Throws Error for a fault of the case.
std::optional<Verdict> judge_aftermath(const Step& step, const Recording& recording,
                                       Script& script);

// Judges a text by another tool's rules, if the check names any.
std::optional<Verdict> judge_as_other_tool(const TextCheck& check, std::string_view text,
                                           const Recording& recording, std::size_t turn);

Verdict verdict_for(const Shortfall& shortfall, const Recording& recording, std::size_t turn,
                    int line);

} // namespace rehearse
