#include "process/pacer.hpp"

#include <algorithm>

namespace rehearse {
namespace {

using namespace std::chrono_literals;
using std::chrono::nanoseconds;
using State = Observation::State;

// Covers a timer that fires late, and the work that it starts.
constexpr nanoseconds grace = 50ms;

// Fewer are a pause for effect.
constexpr std::uint64_t naps_of_a_polling_loop = 4;

// Which timers of a silent program are waited for.
struct TimerPatience {
  // None that is longer than this.
  nanoseconds longest;
  // One timer may set the next, but one that repeats must not keep us for ever. So only those that
  // start this early in the silence.
  nanoseconds chain;
};

bool is_owed_more(Outlook outlook) {
  return outlook == Outlook::incomplete || outlook == Outlook::ending;
}

TimerPatience quick_patience(Outlook outlook, nanoseconds wall) {
  return is_owed_more(outlook) ? TimerPatience{5s, std::min<nanoseconds>(1s, wall / 4)}
                               : TimerPatience{1s, std::min<nanoseconds>(500ms, wall / 4)};
}

TimerPatience thorough_patience(Outlook outlook, nanoseconds wall, bool has_idle_timer) {
  if (is_owed_more(outlook)) {
    return {wall, 10s};
  }
  // Nothing more should be printed, but the program may not be ready for its input.
  if (outlook == Outlook::complete) {
    return has_idle_timer ? TimerPatience{1s, 0ms} : TimerPatience{5s, 500ms};
  }
  return {10s, std::min<nanoseconds>(has_idle_timer ? 1s : 5s, wall / 4)};
}

// How long a program is given that seems to poll. `likely`: there is another sign that it does.
std::optional<nanoseconds> patience_with_polling(Outlook outlook, bool likely, bool thorough,
                                                 nanoseconds wall) {
  if (outlook == Outlook::ending && !likely) {
    // It is only slow, and the limits decide.
    return std::nullopt;
  }
  switch (outlook) {
  case Outlook::complete:
    return thorough ? 500ms : grace;
  case Outlook::incomplete:
    return thorough ? 10s : (likely ? 1s : 5s);
  case Outlook::ending:
    return thorough ? 10s : 2s;
  default:
    if (likely) {
      return thorough ? 2s : grace;
    }
    // A silent countdown naps just as a polling loop does, and there is no text to tell them apart.
    return thorough ? std::clamp<nanoseconds>(wall / 2, 2s, 10s) : 2s;
  }
}

} // namespace

std::optional<TurnEnd> Pacer::decide(const Moment& moment) {
  follow_silence(moment);
  const Observation& seen = moment.observation;
  const bool waits = seen.state == State::waiting;
  polled_before_ = polled_before_ && !waits;
  if (waits && !seen.timer) {
    return TurnEnd{seen.probed ? Pacing::probed : Pacing::seen};
  }
  const std::optional<TurnEnd> guess = guess_end(moment);
  waited_ += guess ? moment.silence : 0ns;
  return guess;
}

std::optional<TurnEnd> Pacer::guess_end(const Moment& moment) {
  if (moment.observation.state == State::waiting) {
    return wait_for_timers(moment);
  }
  return moment.awaits_signal ? wait_to_signal(moment) : wait_for_poller(moment);
}

// It may sleep, tick or spin until the signal comes, so only the text can tell that it is ready.
std::optional<TurnEnd> Pacer::wait_to_signal(const Moment& moment) const {
  const Outlook outlook = moment.outlook();
  const bool is_busy = moment.observation.state == State::busy;
  const nanoseconds spun = moment.usage.cpu_time - silence_->usage_at_start.cpu_time;
  if (outlook == Outlook::complete) {
    return !is_busy || spun >= 4 * grace ? std::optional(TurnEnd{Pacing::assumed}) : std::nullopt;
  }
  const bool thorough = is_thorough(outlook);
  const nanoseconds patience = (is_owed_more(outlook) ? 2s : 250ms) * (thorough ? 5 : 1);
  const bool has_waited = is_busy ? spun >= 1s : rest_in_turn_ >= std::min(patience, wall_ / 2);
  return has_waited ? std::optional(TurnEnd{Pacing::assumed, !thorough}) : std::nullopt;
}

void Pacer::follow_silence(const Moment& moment) {
  // A longer gap between two looks means that we were held up, and do not know what it did.
  constexpr nanoseconds longest_gap = 20ms;
  if (!silence_) {
    silence_ = {.usage_at_start = moment.usage, .length = moment.silence};
  }
  if (moment.observation.state != State::busy) {
    const nanoseconds rest = std::min(moment.silence - silence_->length, longest_gap);
    silence_->rest += rest;
    rest_in_turn_ += rest;
  }
  silence_->length = moment.silence;
}

// Waits that are only a precaution stop once they have cost as much as the run itself may.
bool Pacer::is_thorough(Outlook outlook) const {
  return care_ == Care::thorough && outlook != Outlook::lost &&
         (is_owed_more(outlook) || waited_ < wall_);
}

std::optional<TurnEnd> Pacer::wait_for_timers(const Moment& moment) {
  const nanoseconds timer = *moment.observation.timer;
  if (timer > wall_ || moment.out_of_time) {
    return TurnEnd{Pacing::timed};
  }
  const Outlook outlook = moment.outlook();
  const bool thorough = is_thorough(outlook);
  const TimerPatience most = thorough_patience(outlook, wall_, has_idle_timer_);
  const TimerPatience patience = thorough ? most : quick_patience(outlook, wall_);
  // What a lost turn should have printed is not known, so any timer may have mattered.
  const bool may_matter = timer <= most.longest || outlook == Outlook::lost;
  const TurnEnd end{Pacing::timed, !thorough && may_matter};
  if (timer > patience.longest || (!thorough && outlook == Outlook::complete)) {
    return end;
  }
  silence_->longest_timer = std::max(silence_->longest_timer, timer);
  const bool only_ticks = !thorough && has_idle_timer_ && !is_owed_more(outlook);
  if (silence_->rest < grace + (only_ticks ? 0ns : patience.chain + silence_->longest_timer)) {
    return std::nullopt;
  }
  has_idle_timer_ = true;
  return end;
}

std::optional<TurnEnd> Pacer::wait_for_poller(const Moment& moment) {
  const std::optional<nanoseconds> polling = time_spent_polling(moment);
  if (!polling || *polling < grace) {
    return std::nullopt;
  }
  const Outlook outlook = moment.outlook();
  const bool thorough = is_thorough(outlook);
  // Beside a blocked reader, spinning looks just like real work, and only the limits can tell.
  const bool may_be_working =
      moment.observation.state == State::busy && !spins_through_kernel(moment.usage);
  if (thorough && may_be_working && outlook != Outlook::complete) {
    return std::nullopt;
  }
  const bool likely = polled_before_ || moment.terminal_suggests_polling();
  const std::optional<nanoseconds> patience =
      patience_with_polling(outlook, likely, thorough, wall_);
  if (!patience || *polling < *patience) {
    return std::nullopt;
  }
  polled_before_ = true;
  return TurnEnd{Pacing::assumed, !thorough};
}

// A program that polls never comes to rest on the terminal. It takes many short naps, spins through
// the kernel, or spins until another thread has read.
std::optional<nanoseconds> Pacer::time_spent_polling(const Moment& moment) {
  const Observation& seen = moment.observation;
  if (seen.state == State::hidden) {
    return silence_->rest;
  }
  if (seen.state == State::asleep) {
    if (!silence_->sleeps_at_start) {
      silence_->sleeps_at_start = seen.sleeps;
    }
    const bool naps = seen.sleeps >= *silence_->sleeps_at_start + naps_of_a_polling_loop;
    return naps ? std::optional(silence_->rest) : std::nullopt;
  }
  const nanoseconds spent = moment.usage.cpu_time - silence_->usage_at_start.cpu_time;
  // A runtime that is starting up looks the same for a moment.
  const bool spins =
      spent >= 4 * grace && (spins_through_kernel(moment.usage) || moment.has_blocked_reader());
  return spins ? std::optional(spent) : std::nullopt;
}

bool Pacer::spins_through_kernel(const Usage& usage) const {
  const Usage& before = silence_->usage_at_start;
  return (usage.system_time - before.system_time) * 6 >= usage.cpu_time - before.cpu_time;
}

} // namespace rehearse
