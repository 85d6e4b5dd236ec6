#pragma once

#include "judge/script.hpp"
#include "replay/program.hpp"
#include "suite/case_result.hpp"
#include "suite/references.hpp"

#include <optional>
#include <span>
#include <vector>

namespace rehearse {

// Runs a case as often as `repeat` and `covers` need, and judges it. `earlier` runs that still fit
// count first. Throws only Interrupted.
CaseResult run_case(const Case& test, const Program& program, References& references,
                    Strictness strictness = Strictness::tolerant,
                    std::span<const Recording> earlier = {});

// The result that earlier recordings give now. Gives nothing if they no longer fit the case, or are
// too few, so that it has to be run again. The reference may be run, but the program is not.
std::optional<CaseResult> judge_again(const Case& test, std::vector<Recording> recordings,
                                      References& references,
                                      Strictness strictness = Strictness::tolerant);

// One run's verdict, with the reference where the case asks for it.
Verdict judge_run(const Case& test, const Recording& recording, References& references,
                  Strictness strictness = Strictness::tolerant);

} // namespace rehearse
