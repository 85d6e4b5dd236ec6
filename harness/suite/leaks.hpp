#pragma once

#include "transcript/case.hpp"

#include <span>

namespace rehearse {

// Submissions can read the overlay, and exports hand it out. Throws Error if a hidden case is in
// it, or a copy of one, even inside an archive.
void refuse_leaks(std::span<const Case> cases);

} // namespace rehearse
