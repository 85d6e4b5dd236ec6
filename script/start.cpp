#include "chance.hpp"
#include "clock.hpp"
#include "family.hpp"
#include "node.hpp"
#include "settings.hpp"

#include <unistd.h>

namespace rehearse::script {
namespace {

[[gnu::constructor]] void start() {
  settings = settings_from(environ);
  if (!settings.seed && !settings.changes_time()) {
    return;
  }
  join_family();
  start_chance();
  start_clock();
  if (is_node()) {
    settings.runtime = Runtime::node;
    start_node();
  }
}

} // namespace

// GCC's AddressSanitizer otherwise refuses to start behind a preloaded library. It still sees the
// program's calls, since the hooks pass them on.
[[gnu::visibility("default")]] const char* asan_options() __asm__("__asan_default_options");

const char* asan_options() {
  return "verify_asan_link_order=0";
}

} // namespace rehearse::script
