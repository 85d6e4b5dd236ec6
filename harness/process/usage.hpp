#pragma once

#include "transcript/limits.hpp"

#include <chrono>
#include <cstdint>

#include <sys/types.h>

namespace rehearse {

// What a process and all below it use.
struct Usage {
  std::chrono::milliseconds user_time{0};
  std::chrono::milliseconds system_time{0};
  std::uint64_t memory = 0;
  std::uint64_t processes = 0;

  std::chrono::milliseconds cpu_time() const { return user_time + system_time; }
};

// Counts resident memory, since address space says little about a JVM. The limits tell how exactly
// and how far it is worth counting.
Usage measure_usage(pid_t root, const Limits& limits);

} // namespace rehearse
