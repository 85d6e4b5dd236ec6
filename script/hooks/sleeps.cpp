// The functions that do nothing but sleep.
#include "clock.hpp"
#include "next.hpp"
#include "settings.hpp"
#include "sleep.hpp"

#include <cerrno>

#include <unistd.h>

namespace rehearse::script {
namespace {

Slept sleep_and_report(const timespec& length, timespec* left) {
  const Slept slept = sleep_for(to_duration(length));
  if (slept.interrupted && left != nullptr) {
    *left = to_timespec(slept.left);
  }
  return slept;
}

} // namespace

HOOK(int, nanosleep, const timespec* length, timespec* left) {
  if (!settings.changes_native_sleeps() || !is_valid(length)) {
    return next_nanosleep(length, left);
  }
  return result_of(sleep_and_report(*length, left));
}

HOOK(int, clock_nanosleep, clockid_t id, int flags, const timespec* time, timespec* left) {
  const auto clock = scripted_clock(id);
  if (!settings.changes_native_sleeps() || !clock || clock == Clock::processor || !is_valid(time)) {
    return next_clock_nanosleep(id, flags, time, left);
  }
  const Slept slept = (flags & TIMER_ABSTIME) == 0
                          ? sleep_and_report(*time, left)
                          : sleep_for(std::max(to_duration(*time) - peek(*clock), 0ns));
  return slept.interrupted ? EINTR : 0;
}

HOOK(int, thrd_sleep, const timespec* length, timespec* left) {
  if (!settings.changes_native_sleeps() || !is_valid(length)) {
    return next_thrd_sleep(length, left);
  }
  return sleep_and_report(*length, left).interrupted ? -1 : 0;
}

HOOK(int, usleep, useconds_t microseconds) {
  if (!settings.changes_native_sleeps()) {
    return next_usleep(microseconds);
  }
  return result_of(sleep_for(std::chrono::microseconds(microseconds)));
}

HOOK(unsigned, sleep, unsigned seconds) {
  if (!settings.changes_native_sleeps()) {
    return next_sleep(seconds);
  }
  const Slept slept = sleep_for(from_seconds(seconds));
  return result_of(slept) == 0 ? 0 : static_cast<unsigned>(slept.left / 1s);
}

[[gnu::constructor]] static void find_sleeps() {
  find_now(next_nanosleep, next_usleep, next_sleep);
}

} // namespace rehearse::script
