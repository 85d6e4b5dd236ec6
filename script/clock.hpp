#pragma once

#include "duration.hpp"

#include <cstdint>
#include <optional>

// The program's clocks. With REHEARSE_CLOCK they move only by what the program does: a small step
// for each reading, and the whole length of each sleep or time-out. Without it, they are the real
// ones plus the sleeps that were skipped.
namespace rehearse::script {

enum class Clock : std::uint8_t { calendar, steady, processor };

// Nothing for a clock that is left alone.
std::optional<Clock> scripted_clock(clockid_t id);

void start_clock();

// The time, without moving it.
Duration peek(Clock clock);

// A reading by the program, which moves the time on.
Duration read_clock(Clock clock);

// The same for whole seconds. It moves the time so little that two in a row are alike.
std::int64_t read_seconds();

// The latest reading that this thread was given.
Duration last_reading();

// How far the clocks have been moved since the family started.
Duration elapsed_time();

// Moves the clocks over a sleep that was skipped.
void jump(Duration length);

// A wait that takes real time.
class Wait {
public:
  Wait();

  // Puts the clocks at least this long after the start of the wait.
  void lasted(Duration length) const;

private:
  Duration start_;
};

// Moves only this thread's steady clock, over a wait that the runtime made for itself.
void pass_privately(Duration length);

// Once a timer has run out, the program has seen real time pass, and the clocks keep up with it.
void note_timer(Duration delay);
void note_timer_cancelled();

} // namespace rehearse::script
