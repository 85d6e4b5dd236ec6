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
  // An earlier turn was wrong, so this one is not worth much waiting.
  lost,
};

struct TurnEnd {
  Pacing pacing = Pacing::seen;
  // A thorough run would have waited longer.
  bool hasty = false;

  bool is_guess() const { return pacing == Pacing::timed || pacing == Pacing::assumed; }
};

// Decides when a turn is over. It makes no system calls. Its waits go by the time that the program
// sleeps, or by the CPU time of one that spins, so a busy machine cannot cut one short.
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
    // Whether a thread is blocked on the terminal, whatever the others do.
    std::function<bool()> has_blocked_reader;
    // The run has had all its wall time.
    bool out_of_time = false;
    // A signal ends the turn, so the program need not read.
    bool awaits_signal = false;
  };

  // `wall` is the run's limit.
  Pacer(Care care, std::chrono::nanoseconds wall) : care_(care), wall_(wall) {}

  // Call when the program prints or is sent anything.
  void break_silence() { silence_.reset(); }
  void start_turn() { rest_in_turn_ = {}; }

  // Gives nothing while the turn goes on.
  std::optional<TurnEnd> decide(const Moment& moment);

private:
  struct Silence {
    Usage usage_at_start;
    std::optional<std::uint64_t> sleeps_at_start;
    std::chrono::nanoseconds length{0};
    // The part of it in which all threads slept.
    std::chrono::nanoseconds rest{0};
    std::chrono::nanoseconds longest_timer{0};
  };

  void follow_silence(const Moment& moment);
  bool is_thorough(Outlook outlook) const;
  std::optional<TurnEnd> wait_for_timers(const Moment& moment);
  std::optional<TurnEnd> wait_for_poller(const Moment& moment);
  std::optional<TurnEnd> wait_to_signal(const Moment& moment) const;
  std::optional<TurnEnd> guess_end(const Moment& moment);
  std::optional<std::chrono::nanoseconds> time_spent_polling(const Moment& moment);
  bool spins_through_kernel(const Usage& usage) const;

  Care care_;
  std::chrono::nanoseconds wall_;
  std::optional<Silence> silence_;
  // How long all threads have slept in this turn.
  std::chrono::nanoseconds rest_in_turn_{0};
  // What all guesses so far have cost.
  std::chrono::nanoseconds waited_{0};
  // A timer has run out and nothing came of it, as with a clock that ticks in the background.
  bool has_idle_timer_ = false;
  // The last turn, too, ended with no sight of a reader.
  bool polled_before_ = false;
};

} // namespace rehearse
