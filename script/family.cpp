// The family's state has to outlive exec, with no file to clean up and no descriptor held open. So
// it is kept in a resource limit that has no effect, and stays too large to have one. The hard
// limit, which all inherit, ends in the head's process number. The head's soft limit holds the
// state, and any member can change it with prlimit. That is not atomic, but only processes that run
// at once can collide, and they have no fixed order in any case.
#include "family.hpp"

#include "kernel.hpp"

#include <atomic>
#include <bit>
#include <optional>

#include <sys/resource.h>

namespace rehearse::script {
namespace {

struct FamilyState {
  std::uint64_t microseconds : 48;
  std::uint64_t tickets : 13;
  std::uint64_t skipping_forbidden : 1;
  // Keeps the soft limit huge, but below the hard one.
  std::uint64_t top_bits : 2 = 1;
};

constexpr std::uint64_t most_microseconds = (1ULL << 48) - 1;
constexpr rlim_t pid_bits = 0xffff'ffff;

// The first that is unlimited serves: a desktop may lower the one, and Slurm the other. The limit
// on file locks is taken, as the mark by which rehearse knows a run's processes.
constexpr std::array idle_resources = {RLIMIT_RTTIME, RLIMIT_RSS};

constinit int resource = 0;
constinit pid_t head = 0;
constinit rlim_t family_name = 0;
constinit std::atomic<bool> forbidden_here = false;

std::optional<rlimit> limit_of(pid_t process) {
  rlimit limit{};
  if (system_call(SYS_prlimit64, process, resource, nullptr, &limit) != 0) {
    return std::nullopt;
  }
  return limit;
}

std::optional<FamilyState> load_state() {
  const auto limit = head == 0 ? std::nullopt : limit_of(head);
  // The head may have ended, and its number have gone to a stranger.
  if (!limit || limit->rlim_max != family_name) {
    return std::nullopt;
  }
  return std::bit_cast<FamilyState>(limit->rlim_cur);
}

bool store_state(FamilyState state) {
  if (forbidden_here) {
    state.skipping_forbidden = 1;
  }
  const rlimit limit{.rlim_cur = std::bit_cast<rlim_t>(state), .rlim_max = family_name};
  return system_call(SYS_prlimit64, head, resource, &limit, nullptr) == 0;
}

bool choose_resource() {
  for (const int candidate : idle_resources) {
    resource = candidate;
    family_name = limit_of(0).value_or(rlimit{}).rlim_max;
    if (family_name >> 63 != 0) {
      return true;
    }
  }
  return false;
}

} // namespace

void join_family() {
  if (!choose_resource()) {
    return;
  }
  head = static_cast<pid_t>(family_name & pid_bits);
  if (head > 0 && load_state()) {
    return;
  }
  // A hard limit can only fall, so each new family's is below the one that it inherits.
  head = own_pid();
  family_name = (family_name & ~pid_bits) - (pid_bits + 1) + head;
  if (!store_state({})) {
    head = 0;
  }
}

pid_t family_head() {
  return head;
}

Duration share_elapsed(Duration own_elapsed) {
  auto state = load_state();
  if (!state) {
    return own_elapsed;
  }
  const std::uint64_t own = std::chrono::ceil<std::chrono::microseconds>(own_elapsed).count();
  if (state->microseconds > own) {
    return std::chrono::microseconds(std::uint64_t{state->microseconds});
  }
  if (state->microseconds < own) {
    state->microseconds = std::min(own, most_microseconds) & most_microseconds;
    store_state(*state);
  }
  return own_elapsed;
}

std::uint64_t take_ticket() {
  auto state = load_state();
  if (!state) {
    return 0;
  }
  const std::uint64_t ticket = state->tickets++;
  store_state(*state);
  return ticket;
}

void forbid_skipping() {
  if (forbidden_here.exchange(true)) {
    return;
  }
  if (const auto state = load_state()) {
    store_state(*state);
  }
}

bool is_skipping_forbidden() {
  const auto state = load_state();
  return forbidden_here || !state || state->skipping_forbidden != 0;
}

} // namespace rehearse::script
