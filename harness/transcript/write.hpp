#pragma once

#include "transcript/case.hpp"

#include <string>

namespace rehearse {

// YAML that loads back to an equivalent case in a folder whose suites give `inherited`: it holds
// the keys that differ, and uses the case's snippets where they fit. A program's paths become
// absolute unless its directory is the folder of `test.file`. Throws Error if an argument is not
// UTF-8.
std::string write_case(const Case& test, const Case& inherited);

// If `stand_alone`, for a folder with no suite. Otherwise for the case's own suite, which is taken
// to give its program, environment, limits, snippets, tolerance, secret and inputs.
std::string write_case(const Case& test, bool stand_alone);

// The value of `exit`.
std::string exit_word(const ExpectedExit& exit);

} // namespace rehearse
