#pragma once

#include "judge/script.hpp"
#include "recording/recording.hpp"
#include "replay/program.hpp"
#include "transcript/case.hpp"

#include <span>

namespace rehearse {

// Runs a case once, through all its inputs, whatever the program prints. A fault of ours, such as a
// program that cannot be started, is the recording's ending. Throws only Interrupted.
Recording replay(const Case& test, const Program& program,
                 Strictness strictness = Strictness::tolerant);

// The same for a plain list of inputs.
Recording replay(const Conditions& conditions, std::span<const Typed> inputs,
                 const Program& program);

// The same for any way to drive the run.
Recording record_run(const Conditions& conditions, const Program& program,
                     const Program::Drive& drive);

std::vector<Typed> inputs_of(const Recording& recording);

} // namespace rehearse
