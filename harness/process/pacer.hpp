#pragma once

#include "process/usage.hpp"
#include "process/watcher.hpp"
#include "recording/recording.hpp"

#include <chrono>
#include <functional>
#include <optional>

namespace rehearse {

// What the caller makes of a turn's output so far. It is asked only when the kernel has no exact
// answer, and it only changes how long we wait.
enum class Outlook {
  unknown,
  // All that is expected has come.
  complete,
  // Something else is expected, so more may come.
  incomplete,
  // The program should end and not wait.
  ending,
};

// Decides when a turn is over. It makes no system calls.
class Pacer {
public:
  struct Moment {
    Observation observation;
    // Since the program last printed or was sent anything.
    std::chrono::nanoseconds silence{0};
    Usage usage;
    std::function<Outlook()> outlook;
    // Whether the program has set the terminal up as one that polls would.
    std::function<bool()> terminal_suggests_polling;
  };

  // Call when the program prints or is sent anything.
  void break_silence() { silence_start_.reset(); }

  // Gives nothing while the turn goes on.
  std::optional<Pacing> decide(const Moment& moment);

private:
  struct SilenceStart {
    Usage usage;
    std::optional<std::uint64_t> sleeps;
    std::optional<std::chrono::nanoseconds> timer_end;
  };

  bool timers_have_had_their_chance(const Moment& moment);
  std::optional<std::chrono::nanoseconds> time_spent_polling(const Moment& moment);
  std::optional<std::chrono::nanoseconds> patience_with_polling(const Moment& moment) const;

  std::optional<SilenceStart> silence_start_;
  // A timer has run out and nothing came of it, as with a clock that ticks in the background.
  bool has_idle_timer_ = false;
  // The last turn, too, ended with no sight of a reader.
  bool polled_before_ = false;
};

} // namespace rehearse
