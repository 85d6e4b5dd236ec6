#include "clock.hpp"

#include "chance.hpp"
#include "company.hpp"
#include "family.hpp"
#include "java.hpp"
#include "kernel.hpp"
#include "node.hpp"
#include "settings.hpp"

#include <atomic>
#include <bit>

namespace rehearse::script {
namespace {

// The start's fraction of a second leaves room for a program's first readings in the same second.
constexpr Duration widest_fraction = 800ms;
// Wide enough to change a count of milliseconds, which programs seed from.
constexpr Duration calendar_step = 1ms;
// Narrow, because schedulers order their tasks by this clock.
constexpr Duration steady_step = 100us;
constexpr Duration least_step = 2us;
// Steps halve after this many readings, and go on shrinking, so that a program which often looks at
// its time limit does not reach it.
constexpr std::int64_t step_half_life = 32;
// A stopwatch that counts milliseconds must not show none, since programs divide by what it shows.
constexpr Duration first_steps_floor = 1ms;
constexpr std::int64_t first_steps = 32;

// The numbers of readings without a wait that make a thread's loop worth looking into.
constexpr std::uint64_t readings_of_slow_loop = 32;
constexpr std::uint64_t readings_of_busy_wait = 256;
// Above what a runtime needs to start, or its start would depend on the machine's speed.
constexpr Duration tolerated_lag = 2s;

// Node reads the steady clock for itself an unpredictable number of times, so this many readings in
// a row do not move it.
constexpr std::uint64_t free_node_readings = 10'000;

class SharedTime {
public:
  Duration get() const { return Duration(count_); }
  void set(Duration time) { count_ = time.count(); }
  void add(Duration length) { count_ += length.count(); }

  // Returns by how much it rose.
  Duration raise_to(Duration time) {
    std::int64_t old = count_;
    while (old < time.count() && !count_.compare_exchange_weak(old, time.count())) {
    }
    return std::max(time - Duration(old), 0ns);
  }

private:
  std::atomic<std::int64_t> count_ = 0;
};

// What a thread has done since it last waited.
struct Streak {
  std::uint64_t readings = 0;
  std::uint64_t free_readings = 0;
  // The elapsed time less a real clock, as they were when the thread began to compare them.
  std::optional<Duration> lead_over_processor;
  std::optional<Duration> lead_over_real;
};

struct Reader {
  Streak streak;
  std::int64_t steps = 0;
  std::int64_t calendar_steps = 0;
  std::int64_t steady_steps = 0;
  bool has_lagged = false;
  Duration last{};
  // The time-outs of Node's own timers, which only that thread's steady clock shows.
  Duration private_lead{};
};

constinit Duration calendar_start{};
constinit Duration steady_start{};
constinit SharedTime elapsed;
constinit SharedTime worked;
// On the real clock, or zero if no timer is set.
constinit SharedTime timer_due;
constinit SharedTime lead_at_timer;
constinit thread_local Reader reader;

// A runtime's own threads run at no fixed times, so they must not move the program's clocks.
bool is_program_thread() {
  switch (settings.runtime) {
  case Runtime::java:
    return is_java_program_thread();
  case Runtime::node:
    return is_node_program_thread();
  default:
    return true;
  }
}

bool timer_has_run_out() {
  const Duration due = timer_due.get();
  return due != 0ns && real_time(CLOCK_MONOTONIC) >= due;
}

void synchronise() {
  if (settings.clock && timer_has_run_out()) {
    elapsed.raise_to(real_time(CLOCK_MONOTONIC) + lead_at_timer.get());
  }
  elapsed.raise_to(share_elapsed(elapsed.get()));
}

// A loop that does much work between its readings would otherwise take far too long to end.
void keep_up_with_processor() {
  const Duration used = real_time(CLOCK_THREAD_CPUTIME_ID);
  std::optional<Duration>& lead = reader.streak.lead_over_processor;
  if (!lead) {
    lead = elapsed.get() - used;
  }
  const Duration due = used + *lead;
  reader.has_lagged = reader.has_lagged || due - elapsed.get() > tolerated_lag;
  if (reader.has_lagged) {
    worked.add(elapsed.raise_to(due));
  }
}

void take_step(Duration widest) {
  const Duration shrunk = widest * step_half_life / (step_half_life + reader.steps++);
  const std::uint64_t range = std::max(shrunk, least_step).count();
  std::int64_t& taken = widest == calendar_step ? reader.calendar_steps : reader.steady_steps;
  const bool is_early = widest > least_step && taken++ < first_steps;
  const Duration step = (is_early ? first_steps_floor : 1ns) +
                        Duration(blend(lineage(), elapsed.get().count()) % range);
  elapsed.add(step);
  worked.add(step);
}

void move_on(Duration widest_step) {
  Streak& streak = reader.streak;
  const std::uint64_t count = ++streak.readings;
  // A tight loop is spared most of the system calls.
  const bool looks_around = count < 1024 || count % 64 == 0;
  if (looks_around) {
    synchronise();
  }
  // A busy wait must not overtake what happens around it in real time.
  if (count >= readings_of_busy_wait && std::has_single_bit(count) && !streak.lead_over_real &&
      shares_time_with_others()) {
    streak.lead_over_real = elapsed.get() - real_time(CLOCK_MONOTONIC);
  }
  if (streak.lead_over_real) {
    worked.add(elapsed.raise_to(real_time(CLOCK_MONOTONIC) + *streak.lead_over_real));
  } else {
    take_step(widest_step);
  }
  if (looks_around) {
    if (count >= readings_of_slow_loop) {
      keep_up_with_processor();
    }
    share_elapsed(elapsed.get());
  }
}

void move_on_in_node(Clock clock) {
  if (clock == Clock::calendar) {
    reader.streak.free_readings = 0;
    move_on(calendar_step);
  } else if (++reader.streak.free_readings > free_node_readings) {
    move_on(least_step);
  } else {
    synchronise();
    keep_up_with_processor();
  }
}

} // namespace

std::optional<Clock> scripted_clock(clockid_t id) {
  if (!settings.changes_native_time()) {
    return std::nullopt;
  }
  switch (id) {
  case CLOCK_REALTIME:
  case CLOCK_REALTIME_COARSE:
  case CLOCK_TAI:
    return Clock::calendar;
  case CLOCK_MONOTONIC:
  case CLOCK_MONOTONIC_COARSE:
  case CLOCK_BOOTTIME:
    return Clock::steady;
  case CLOCK_MONOTONIC_RAW:
    // V8 measures the processor's speed against this one.
    return settings.runtime == Runtime::node ? std::nullopt : std::optional(Clock::steady);
  case CLOCK_PROCESS_CPUTIME_ID:
  case CLOCK_THREAD_CPUTIME_ID:
    return settings.clock ? std::optional(Clock::processor) : std::nullopt;
  default:
    return std::nullopt;
  }
}

void start_clock() {
  synchronise();
  if (!settings.clock) {
    return;
  }
  const auto part_of = [](Duration whole, std::uint64_t purpose) {
    return Duration(settings.seed ? blend(*settings.seed, purpose) % whole.count() : 0);
  };
  calendar_start = *settings.clock + part_of(widest_fraction, 1);
  // The two stay years apart, since only its value tells which of them some deadlines are on.
  const bool is_early = calendar_start < std::chrono::years(10);
  steady_start = (is_early ? Duration(std::chrono::years(20)) : 1h) + part_of(24h, 2);
  worked.set(1ms + part_of(50ms, 3));
}

Duration peek(Clock clock) {
  if (!settings.clock) {
    return real_time(clock == Clock::calendar ? CLOCK_REALTIME : CLOCK_MONOTONIC) + elapsed.get();
  }
  if (clock == Clock::processor) {
    return worked.get();
  }
  const bool is_calendar = clock == Clock::calendar;
  return (is_calendar ? calendar_start : steady_start + reader.private_lead) + elapsed.get();
}

Duration read_clock(Clock clock) {
  if (!is_program_thread()) {
    return peek(clock);
  }
  if (!settings.clock) {
    synchronise();
  } else if (settings.runtime == Runtime::node) {
    move_on_in_node(clock);
  } else {
    move_on(clock == Clock::calendar ? calendar_step : steady_step);
  }
  reader.last = peek(clock);
  return reader.last;
}

std::int64_t read_seconds() {
  if (settings.clock && settings.runtime != Runtime::node) {
    move_on(least_step);
  } else if (is_program_thread()) {
    synchronise();
  }
  reader.last = std::chrono::floor<std::chrono::seconds>(peek(Clock::calendar));
  return reader.last / 1s;
}

Duration last_reading() {
  return reader.last;
}

Duration elapsed_time() {
  return elapsed.get();
}

void jump(Duration length) {
  synchronise();
  elapsed.add(length);
  share_elapsed(elapsed.get());
  reader.streak = {};
}

Wait::Wait() {
  if (settings.clock && is_program_thread()) {
    synchronise();
  }
  start_ = elapsed.get();
}

void Wait::lasted(Duration length) const {
  if (!settings.clock || length <= 0ns) {
    return;
  }
  if (!is_program_thread()) {
    pass_privately(length);
    return;
  }
  elapsed.raise_to(start_ + length);
  share_elapsed(elapsed.get());
  reader.streak = {};
}

void pass_privately(Duration length) {
  // The JVM's own threads read the real clocks.
  if (settings.runtime == Runtime::node) {
    reader.private_lead += length;
  }
}

void note_timer(Duration delay) {
  forbid_skipping();
  const Duration now = real_time(CLOCK_MONOTONIC);
  if (timer_due.get() == 0ns || now + delay < timer_due.get()) {
    lead_at_timer.set(elapsed.get() - now);
    timer_due.set(now + delay);
  }
}

void note_timer_cancelled() {
  if (!timer_has_run_out()) {
    timer_due.set(0ns);
  }
}

} // namespace rehearse::script
