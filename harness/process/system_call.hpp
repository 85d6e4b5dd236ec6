#pragma once

#include "process/terminal.hpp"

#include <chrono>
#include <optional>
#include <string_view>

#include <sys/types.h>

namespace rehearse {

// What a sleeping thread waits for.
struct Sleep {
  bool on_terminal = false;
  // At most how long until it wakes by itself, if it does.
  std::optional<std::chrono::nanoseconds> timer;
};

// Decodes the text of /proc/PID/task/TID/syscall. Gives nothing if the thread's calls are numbered
// for another architecture, or its memory or descriptors are closed to us.
std::optional<Sleep> decode_sleep(pid_t thread, std::string_view text, const Terminal& terminal);

} // namespace rehearse
