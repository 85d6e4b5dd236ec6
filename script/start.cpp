#include "start.hpp"

#include "chance.hpp"
#include "clock.hpp"
#include "family.hpp"
#include "node.hpp"
#include "settings.hpp"

#include <cerrno>
#include <string_view>

#include <unistd.h>

namespace rehearse::script {
namespace {

constinit bool has_started = false;

[[gnu::constructor]] void start_on_loading() {
  start();
}

} // namespace

void start() {
  // A sanitizer calls hooks before the C library has set the environment.
  if (has_started || environ == nullptr) {
    return;
  }
  has_started = true;
  settings = settings_from(environ);
  // make compares the clock with the times of files, and warns if those lie ahead.
  if (const std::string_view name = program_invocation_short_name;
      name == "make" || name == "gmake") {
    settings.clock.reset();
  }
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

// GCC's AddressSanitizer otherwise refuses to start behind a preloaded library. It still sees the
// program's calls, since the hooks pass them on.
[[gnu::visibility("default")]] const char* asan_options() __asm__("__asan_default_options");

const char* asan_options() {
  return "verify_asan_link_order=0";
}

} // namespace rehearse::script
