#pragma once

#include "judge/verdict.hpp"

#include <span>

namespace rehearse {

// Adds to a verdict what only the whole case shows: which step it is on, what was started until
// then, and which files the folder was given.
void tell_of_steps(const Case& test, std::span<const Recording> steps, Verdict& verdict);

} // namespace rehearse
