// The functions that tell the time.
#include "clock.hpp"
#include "kernel.hpp"
#include "settings.hpp"
#include "start.hpp"

#include <sys/timeb.h>

namespace rehearse::script {

HOOK(int, clock_gettime, clockid_t id, timespec* time) {
  start();
  const auto clock = scripted_clock(id);
  if (!clock || time == nullptr) {
    return next_clock_gettime(id, time);
  }
  *time = to_timespec(read_clock(*clock));
  return 0;
}

HOOK(int, gettimeofday, timeval* time, void* zone) {
  start();
  const int result = next_gettimeofday(time, zone);
  if (result == 0 && time != nullptr && settings.changes_native_time()) {
    *time = to_timeval(read_clock(Clock::calendar));
  }
  return result;
}

HOOK(time_t, time, time_t* copy) {
  start();
  if (!settings.changes_native_time()) {
    return next_time(copy);
  }
  const time_t seconds = read_seconds();
  if (copy != nullptr) {
    *copy = seconds;
  }
  return seconds;
}

HOOK(int, timespec_get, timespec* time, int base) {
  const int result = next_timespec_get(time, base);
  if (result == TIME_UTC && settings.changes_native_time()) {
    *time = to_timespec(read_clock(Clock::calendar));
  }
  return result;
}

HOOK(int, ftime, timeb* time) {
  const int result = next_ftime(time);
  if (result == 0 && settings.changes_native_time()) {
    const Duration now = read_clock(Clock::calendar);
    time->time = now / 1s;
    time->millitm = static_cast<unsigned short>(now % 1s / 1ms);
  }
  return result;
}

HOOK(clock_t, clock, void) {
  static_assert(CLOCKS_PER_SEC == 1s / 1us);
  const auto clock = scripted_clock(CLOCK_PROCESS_CPUTIME_ID);
  return clock ? read_clock(*clock) / 1us : next_clock();
}

[[gnu::constructor]] static void find_clocks() {
  find_now(next_clock_gettime, next_gettimeofday, next_time);
}

} // namespace rehearse::script
