#pragma once

#include "duration.hpp"

#include <cstdint>

#include <sys/types.h>

// A family is the first process that loads the library, its head, and all that descend from it.
// They share one clock, and each draws differently.
namespace rehearse::script {

void join_family();

// 0 if the system does not let a family be formed.
pid_t family_head();

// Tells the others how far this process's clock has moved, and returns the furthest of all.
Duration share_elapsed(Duration own_elapsed);

// 0 for the first process that asks, 1 for the next, and so on.
std::uint64_t take_ticket();

// From now on, something may happen during any sleep in the family.
void forbid_skipping();
bool is_skipping_forbidden();

} // namespace rehearse::script
