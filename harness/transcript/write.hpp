#pragma once

#include "transcript/case.hpp"

#include <string>

namespace rehearse {

// YAML that loads back to an equivalent case in a folder whose suites give `inherited`: it holds
// the keys that differ, and uses the case's snippets where they fit. A program's paths become
// absolute unless its directory is the folder of `test.file`. Throws Error if an argument is not
// UTF-8.
//
// `submission` and `play` are left to the folder's suites: `grade` needs all cases to agree on the
// first, and the second affects no verdict. So this is for new cases, never for editing a file.
std::string write_case(const Case& test, const Case& inherited);

// If `stand_alone`, for any folder with no suite. Otherwise for the folder of `test.file`, which
// must exist, whatever suites it has. Only snippets that the folder defines are used.
std::string write_case(const Case& test, bool stand_alone);

// The value of `exit`.
std::string exit_word(const ExpectedExit& exit);

// A file that holds these cases, each as write_case gives it.
std::string as_listed_cases(const Words& cases);

} // namespace rehearse
