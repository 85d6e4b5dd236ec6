#include "deadline.hpp"

#include "java.hpp"
#include "kernel.hpp"
#include "node.hpp"
#include "settings.hpp"
#include "sleep.hpp"

namespace rehearse::script {

Deadline::Deadline(clockid_t id, const timespec* time) : given_(time) {
  if (!settings.changes_time() || !is_valid(time)) {
    return;
  }
  std::optional<Clock> clock = scripted_clock(id);
  if (is_java_program_thread()) {
    if (id == CLOCK_REALTIME) {
      // LockSupport.parkUntil, whose deadline comes from Java code.
      clock = Clock::calendar;
    } else {
      // The JVM made this one from the real clock, a moment ago.
      length_ = std::chrono::ceil<std::chrono::milliseconds>(to_duration(*time) - real_time(id));
    }
  }
  if (clock && clock != Clock::processor) {
    length_ = std::max(to_duration(*time) - peek(*clock), 0ns);
    real_ = to_timespec(real_time(id) + length_);
  }
}

bool Deadline::skip() const {
  // Atomics.wait, which only a worker could end.
  return settings.runtime == Runtime::node && length_ > 0ns && !has_node_workers() &&
         is_node_program_thread() && !awaited_by_node().anything_else &&
         try_to_skip(length_).left == 0ns;
}

void Deadline::reached() const {
  wait_.lasted(length_);
}

clockid_t likely_clock(const timespec* time) {
  if (!settings.changes_time() || !is_valid(time)) {
    return CLOCK_REALTIME;
  }
  const bool is_java = settings.runtime == Runtime::java;
  const Duration steady = is_java ? real_time(CLOCK_MONOTONIC) : peek(Clock::steady);
  const Duration deadline = to_duration(*time);
  // The JVM shortens a far deadline to about three years from the real date.
  if (is_java && deadline > steady + std::chrono::years(10)) {
    return CLOCK_REALTIME;
  }
  const bool is_nearer_steady =
      std::chrono::abs(deadline - steady) < std::chrono::abs(deadline - peek(Clock::calendar));
  return is_nearer_steady ? CLOCK_MONOTONIC : CLOCK_REALTIME;
}

} // namespace rehearse::script
