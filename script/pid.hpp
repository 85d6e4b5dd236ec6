#pragma once

#include <cstdint>

#include <sys/types.h>

// Programs seed from their process number. One that has no other use for the number gets a scripted
// one. Any other gets the real one, and a seed that was plainly made from it is replaced.
namespace rehearse::script {

// `caller` is the address that the call returns to.
pid_t pid_for(const void* caller);
std::uint32_t seed_for(std::uint32_t seed, const void* caller);

} // namespace rehearse::script
