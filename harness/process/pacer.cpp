#include "process/pacer.hpp"

#include <algorithm>

namespace rehearse {
namespace {

using namespace std::chrono_literals;
using std::chrono::nanoseconds;
using State = Observation::State;

// Covers a timer that fires late, and the work that it starts.
constexpr nanoseconds grace = 50ms;

// How long we give a program that may yet print what is expected, and one of which we expect
// nothing. A timer further off, such as Node's own of eight seconds, is not waited for at all.
constexpr nanoseconds long_patience = 5s;
constexpr nanoseconds short_patience = 1s;

// Fewer are a pause for effect.
constexpr std::uint64_t naps_of_a_polling_loop = 4;

} // namespace

std::optional<Pacing> Pacer::decide(const Moment& moment) {
  if (!silence_start_) {
    silence_start_ = {moment.usage};
  }
  const Observation& seen = moment.observation;
  if (seen.state == State::waiting) {
    polled_before_ = false;
    if (!seen.timer) {
      return seen.probed ? Pacing::probed : Pacing::seen;
    }
    return timers_have_had_their_chance(moment) ? std::optional(Pacing::timed) : std::nullopt;
  }
  const std::optional<nanoseconds> polling = time_spent_polling(moment);
  if (!polling || *polling < grace) {
    return std::nullopt;
  }
  const std::optional<nanoseconds> patience = patience_with_polling(moment);
  if (!patience || *polling < *patience) {
    return std::nullopt;
  }
  polled_before_ = true;
  return Pacing::assumed;
}

bool Pacer::timers_have_had_their_chance(const Moment& moment) {
  const nanoseconds timer = *moment.observation.timer;
  if (timer > long_patience) {
    return true;
  }
  const Outlook outlook = moment.outlook();
  if (outlook == Outlook::complete || (outlook == Outlook::unknown && timer > short_patience)) {
    return true;
  }
  if (outlook == Outlook::unknown && has_idle_timer_) {
    return moment.silence >= grace;
  }
  // Only the first timer is waited for: one that repeats would keep us for ever.
  if (!silence_start_->timer_end) {
    silence_start_->timer_end = moment.silence + timer;
  }
  // While more is expected, a chain of short timers may be leading up to it.
  const nanoseconds least = outlook == Outlook::unknown ? grace : 5 * grace;
  if (moment.silence < std::max(*silence_start_->timer_end + grace, least)) {
    return false;
  }
  has_idle_timer_ = true;
  return true;
}

// A program that polls never blocks on the terminal. It takes many short naps, or spins through
// the kernel. A spinning one is timed by its CPU time, so that load makes no difference.
std::optional<nanoseconds> Pacer::time_spent_polling(const Moment& moment) {
  const Observation& seen = moment.observation;
  if (seen.state == State::hidden) {
    return moment.silence;
  }
  if (seen.state == State::asleep) {
    if (!silence_start_->sleeps) {
      silence_start_->sleeps = seen.sleeps;
    }
    const bool naps = seen.sleeps >= *silence_start_->sleeps + naps_of_a_polling_loop;
    return naps ? std::optional(moment.silence) : std::nullopt;
  }
  const nanoseconds spent = moment.usage.cpu_time() - silence_start_->usage.cpu_time();
  const nanoseconds in_kernel = moment.usage.system_time - silence_start_->usage.system_time;
  // A runtime that is starting up looks the same for a moment.
  const bool spins = spent >= 4 * grace && in_kernel * 6 >= spent;
  return spins ? std::optional(spent) : std::nullopt;
}

std::optional<nanoseconds> Pacer::patience_with_polling(const Moment& moment) const {
  const bool likely = polled_before_ || moment.terminal_suggests_polling();
  switch (moment.outlook()) {
  case Outlook::complete:
    return grace;
  case Outlook::unknown:
    return likely ? grace : 2 * short_patience;
  case Outlook::incomplete:
    return likely ? short_patience : long_patience;
  case Outlook::ending:
    // Otherwise it is only slow, and the limits decide.
    return likely ? std::optional(2 * short_patience) : std::nullopt;
  }
  return std::nullopt;
}

} // namespace rehearse
