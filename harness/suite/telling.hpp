#pragma once

#include "judge/verdict.hpp"
#include "process/program.hpp"

#include <span>

namespace rehearse {

// Adds to a verdict what only the whole case shows: which step it is on, what was started until
// then, and which files the folder was given.
void tell_of_steps(const Case& test, std::span<const Recording> steps, Verdict& verdict);

// Adds to a failure that the case's `seed` or `clock` cannot have reached the program.
void tell_of_script(const Case& test, const Program& program, Verdict& verdict);

} // namespace rehearse
