#pragma once

#include "process/program.hpp"

#include <span>

namespace rehearse {

// Makes the runs of a case's steps once more with the sanitizer, and notes in the last where it
// crashed. False if that tells nothing. No verdict hangs on it.
bool locate_crash(const Program& program, std::span<Recording> steps);

} // namespace rehearse
