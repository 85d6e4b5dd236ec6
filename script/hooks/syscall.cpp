// The C library's door to any system call, which libstdc++ uses for timed waits, and others for
// chance and time.
#include "chance.hpp"
#include "clock.hpp"
#include "deadline.hpp"
#include "kernel.hpp"
#include "settings.hpp"

#include <cstdarg>

#include <linux/futex.h>

namespace rehearse::script {
namespace {

using CallArguments = std::array<long, 6>;

template <typename Type>
Type* pointer_in(long argument) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a system call's arguments are all numbers.
  return reinterpret_cast<Type*>(argument);
}

timespec time_after(clockid_t id, Duration length) {
  const Duration now = peek(id == CLOCK_REALTIME ? Clock::calendar : Clock::steady);
  return to_timespec(now + std::min(length, longest_time - now));
}

long scripted_futex(CallArguments arguments) {
  const auto operation = static_cast<int>(arguments[1]);
  const int command = operation & FUTEX_CMD_MASK;
  const auto* const time = pointer_in<const timespec>(arguments[3]);
  if ((command != FUTEX_WAIT && command != FUTEX_WAIT_BITSET) || !is_valid(time)) {
    return real_syscall(SYS_futex, arguments);
  }
  const clockid_t id = (operation & FUTEX_CLOCK_REALTIME) != 0 ? CLOCK_REALTIME : CLOCK_MONOTONIC;
  const bool is_relative = command == FUTEX_WAIT;
  const timespec end = is_relative ? time_after(id, to_duration(*time)) : *time;
  const Deadline deadline(id, &end);
  if (deadline.skip()) {
    deadline.reached();
    errno = ETIMEDOUT;
    return -1;
  }
  if (!is_relative) {
    arguments[3] = reinterpret_cast<long>(deadline.real());
  }
  const long result = real_syscall(SYS_futex, arguments);
  if (result < 0 && errno == ETIMEDOUT) {
    deadline.reached();
  }
  return result;
}

} // namespace

[[gnu::visibility("default")]] long hook_syscall(long number, ...) __asm__("syscall");

long hook_syscall(long number, ...) {
  CallArguments arguments{};
  va_list rest;
  va_start(rest, number);
  for (long& argument : arguments) {
    argument = va_arg(rest, long);
  }
  va_end(rest);
  if (number == SYS_futex && settings.changes_native_time()) {
    return scripted_futex(arguments);
  }
  const long result = real_syscall(number, arguments);
  if (number == SYS_getrandom && result > 0 && settings.seed) {
    draw_bytes(pointer_in<void>(arguments[0]), result);
  } else if (number == SYS_clock_gettime && result == 0) {
    if (const auto clock = scripted_clock(static_cast<clockid_t>(arguments[0]))) {
      *pointer_in<timespec>(arguments[1]) = to_timespec(read_clock(*clock));
    }
  }
  return result;
}

} // namespace rehearse::script
