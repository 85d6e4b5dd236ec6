// Process numbers, the seeds that are made from them, and a process's end.
#include "family.hpp"
#include "kernel.hpp"
#include "pid.hpp"
#include "settings.hpp"

namespace rehearse::script {
namespace {

// A child that outlives its parent could act during a sleep, and nobody would know of it.
[[gnu::destructor]] void note_orphans() {
  if (settings.changes_time() && has_children()) {
    forbid_skipping();
  }
}

} // namespace

HOOK(pid_t, getpid, void) {
  const bool may_seed = settings.seed && settings.runtime == Runtime::native;
  return may_seed ? pid_for(__builtin_return_address(0)) : next_getpid();
}

HOOK(void, srand, unsigned seed) {
  next_srand(seed_for(seed, __builtin_return_address(0)));
}

HOOK(void, srandom, unsigned seed) {
  next_srandom(seed_for(seed, __builtin_return_address(0)));
}

HOOK(void, srand48, long seed) {
  // It uses only the low 32 bits.
  next_srand48(seed_for(static_cast<std::uint32_t>(seed), __builtin_return_address(0)));
}

HOOK_AS("_exit", void, exit_at_once, int status) {
  note_orphans();
  next_exit_at_once(status);
}

[[gnu::constructor]] static void find_processes() {
  find_now(next_getpid, next_exit_at_once);
}

} // namespace rehearse::script
