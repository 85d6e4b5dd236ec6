#include "process/wall_clock.hpp"

#include "process/interrupt.hpp"

#include <algorithm>
#include <thread>

namespace rehearse {

void WallClock::count(Duration passed, const Usage& usage) {
  // We are told many times a second. A long gap means that we were stopped, as by Ctrl-Z, and that
  // is not the program's time.
  passed = std::min<Duration>(passed, std::chrono::seconds(1));
  elapsed_ += passed;
  inactive_ += usage.is_active ? Duration(0) : passed;
  usage_ = usage;
}

bool WallClock::has_run_out() const {
  // A program can hold itself up, by asking for the lowest priority.
  constexpr int most_stretch = 10;
  const Duration own = elapsed_ - excused_;
  return own - usage_.held_up > limit_ || own / most_stretch > limit_;
}

// A process counts as inactive when its first thread is, so what the others did is taken off.
bool WallClock::was_mostly_asleep() const {
  return inactive_ - excused_ - usage_.cpu_time - usage_.held_up > limit_ / 2;
}

void wait_for_next_second() {
  using namespace std::chrono;
  // A little past it, since time() lags.
  const auto next = floor<seconds>(system_clock::now()) + seconds(1) + milliseconds(30);
  std::this_thread::sleep_until(next);
  throw_if_interrupted();
}

} // namespace rehearse
