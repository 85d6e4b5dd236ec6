#pragma once

#include "transcript/case.hpp"

#include <span>

namespace rehearse {

// Submissions can read the overlay, and exports hand it out. Throws Error if a hidden case is in
// it, or a copy of one, even inside an archive; or a file that only hidden cases get, or that any
// case compares with. The `files` of a case that is not hidden may hold no hidden case either.
void refuse_leaks(std::span<const Case> cases);

} // namespace rehearse
