#pragma once

#include "process/usage.hpp"

#include <chrono>

namespace rehearse {

// A run's time on the clock, as it would be on an idle machine with no guessing to do. It makes no
// system calls.
class WallClock {
public:
  using Duration = std::chrono::nanoseconds;

  explicit WallClock(Duration limit) : limit_(limit) {}

  // `usage` is the latest that is known.
  void count(Duration passed, const Usage& usage);
  // We only waited this long to be sure that a turn was over.
  void excuse(Duration wait) { excused_ += wait; }

  // With nothing taken off.
  Duration elapsed() const { return elapsed_; }
  bool has_run_out() const;
  bool was_mostly_asleep() const;

private:
  Duration limit_;
  Duration elapsed_{0};
  Duration excused_{0};
  Duration inactive_{0};
  Usage usage_;
};

// Until time() gives another number than now. Throws Interrupted.
void wait_for_next_second();

} // namespace rehearse
