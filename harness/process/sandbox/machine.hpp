#pragma once

#include "recording/recording.hpp"
#include "support/path.hpp"

#include <chrono>

// What submissions need of the marker's machine. Without it a right program would fail, so both
// throw StartError that says what to do.
namespace rehearse {

// Lifts our own soft limits, which every run inherits, and refuses hard ones that are too low.
// `longest` is the most CPU time that a run is allowed.
void lift_inherited_limits(std::chrono::seconds longest);

// For a run that is not isolated, and so writes on the host's disks.
void require_room_for_a_run();

// After such a run: if one of those disks is full, nothing that it did can be trusted.
std::optional<Ending> fault_of_full_disk();

} // namespace rehearse
