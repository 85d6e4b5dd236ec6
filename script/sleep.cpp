#include "sleep.hpp"

#include "clock.hpp"
#include "company.hpp"
#include "kernel.hpp"
#include "settings.hpp"

#include <csignal>

namespace rehearse::script {
namespace {

// The family's clock holds no more, and a longer sleep is meant to last for ever.
constexpr Duration most_skipped = std::chrono::years(8);
constexpr Duration first_nap = 200us;
constexpr Duration longest_nap = 2s;

// The kernel's own, which is shorter than sigset_t.
using SignalMask = std::uint64_t;

constinit Next<int (*)(const timespec*, timespec*)> libc_nanosleep("nanosleep");

[[gnu::constructor]] void find_sleep() {
  find_now(libc_nanosleep);
}

// Signals are let in only during the naps, so that each one still cuts the sleep short.
Slept nap_until_settled(Duration length, Company& company) {
  const SignalMask all = ~SignalMask{0};
  SignalMask usual = 0;
  system_call(SYS_rt_sigprocmask, SIG_BLOCK, &all, &usual, sizeof usual);
  const Duration start = real_time(CLOCK_MONOTONIC);
  Slept slept{.left = length};
  for (Duration nap = first_nap;
       nap < longest_nap && company == Company::unsettled && slept.left > 0ns && !slept.interrupted;
       nap *= 2) {
    timespec timeout = to_timespec(std::min(nap, slept.left));
    slept.interrupted = system_call(SYS_ppoll, nullptr, 0, &timeout, &usual, sizeof usual) < 0;
    company = look_for_company();
    slept.left = std::max(length - (real_time(CLOCK_MONOTONIC) - start), 0ns);
  }
  system_call(SYS_rt_sigprocmask, SIG_SETMASK, &usual, nullptr, sizeof usual);
  return slept;
}

} // namespace

Slept try_to_skip(Duration length) {
  Slept slept{.left = length};
  if (!settings.skips_sleeps || length <= 0ns || length > most_skipped - elapsed_time()) {
    return slept;
  }
  Company company = look_for_company();
  if (company == Company::unsettled) {
    slept = nap_until_settled(length, company);
  }
  if (company == Company::none && !slept.interrupted) {
    // The scripted clock has not counted the naps, but the real one has.
    jump(settings.clock ? length : slept.left);
    slept.left = 0ns;
  }
  return slept;
}

Slept sleep_for(Duration length) {
  const Wait wait;
  Slept slept = try_to_skip(length);
  // A sleep of no length still gives other threads their turn.
  if (!slept.interrupted && (slept.left > 0ns || length == 0ns)) {
    const int saved = errno;
    const timespec request = to_timespec(slept.left);
    timespec left{};
    slept.interrupted = libc_nanosleep(&request, &left) != 0;
    slept.left = slept.interrupted ? to_duration(left) : 0ns;
    errno = saved;
  }
  wait.lasted(length - slept.left);
  return slept;
}

int result_of(const Slept& slept) {
  if (slept.interrupted) {
    errno = EINTR;
    return -1;
  }
  return 0;
}

} // namespace rehearse::script
