// Timers, which run in real time.
#include "clock.hpp"
#include "deadline.hpp"
#include "family.hpp"
#include "kernel.hpp"
#include "settings.hpp"

#include <unistd.h>

namespace rehearse::script {
namespace {

void note_alarm(Duration delay) {
  if (!settings.changes_time()) {
    return;
  }
  if (delay > 0ns) {
    note_timer(delay);
  } else {
    note_timer_cancelled();
  }
}

// `call` takes the setting for the real clock.
template <typename Call>
int set_timer(int flags, const itimerspec* setting, Call call) {
  if (!settings.changes_native_time() || setting == nullptr || !is_valid(&setting->it_value) ||
      to_duration(setting->it_value) == 0ns) {
    return call(setting);
  }
  itimerspec real = *setting;
  Duration delay = to_duration(real.it_value);
  if ((flags & TIMER_ABSTIME) != 0) {
    const clockid_t id = likely_clock(&setting->it_value);
    real.it_value = *Deadline(id, &setting->it_value).real();
    delay = to_duration(real.it_value) - real_time(id);
  }
  note_timer(delay);
  return call(&real);
}

} // namespace

HOOK(unsigned, alarm, unsigned seconds) {
  note_alarm(from_seconds(seconds));
  return next_alarm(seconds);
}

HOOK(useconds_t, ualarm, useconds_t microseconds, useconds_t interval) {
  note_alarm(std::chrono::microseconds(microseconds));
  return next_ualarm(microseconds, interval);
}

HOOK(int, setitimer, int which, const itimerval* setting, itimerval* old) {
  // The other kinds count processor time, which a sleep does not use.
  if (which == ITIMER_REAL && setting != nullptr) {
    note_alarm(to_duration(setting->it_value));
  }
  return next_setitimer(which, setting, old);
}

HOOK(int, timer_settime, timer_t timer, int flags, const itimerspec* setting, itimerspec* old) {
  return set_timer(flags, setting, [&](const itimerspec* real) {
    return next_timer_settime(timer, flags, real, old);
  });
}

HOOK(int, timerfd_settime, int fd, int flags, const itimerspec* setting, itimerspec* old) {
  return set_timer(flags, setting, [&](const itimerspec* real) {
    return next_timerfd_settime(fd, flags, real, old);
  });
}

[[gnu::constructor]] static void find_timers() {
  find_now(next_alarm, next_setitimer);
}

} // namespace rehearse::script
