#pragma once

#include "judge/verdict.hpp"

#include <optional>
#include <string>

namespace rehearse {

// A run with the inputs that led to the verdict, and no output. The reference can be run after it.
Recording inputs_before(const Case& test, const Verdict& verdict);

// For a verdict whose expected line has holes: the line of the reference's that fits it.
std::optional<std::string> example_for(const Case& test, const Verdict& verdict,
                                       const Recording& reference);

} // namespace rehearse
