#include "settings.hpp"

#include "text.hpp"

#include <string_view>

namespace rehearse::script {
namespace {

// Not getenv, which Bash replaces with one that does not work yet.
std::string_view variable(char** environment, std::string_view name_and_sign) {
  for (; environment != nullptr && *environment != nullptr; ++environment) {
    std::string_view entry = *environment;
    if (starts_with(entry, name_and_sign)) {
      entry.remove_prefix(name_and_sign.size());
      return entry;
    }
  }
  return {};
}

std::optional<std::uint64_t> whole_number(std::string_view text) {
  std::uint64_t number = 0;
  for (const char digit : text) {
    if (digit < '0' || digit > '9' || __builtin_mul_overflow(number, 10, &number) ||
        __builtin_add_overflow(number, digit - '0', &number)) {
      return std::nullopt;
    }
  }
  return text.empty() ? std::nullopt : std::optional(number);
}

} // namespace

Settings settings_from(char** environment) {
  Settings found;
  found.seed = whole_number(variable(environment, "REHEARSE_SEED="));
  const auto clock = whole_number(variable(environment, "REHEARSE_CLOCK="));
  if (clock && *clock < static_cast<std::uint64_t>(longest_time.count())) {
    found.clock = std::chrono::seconds(*clock);
  }
  found.skips_sleeps = variable(environment, "REHEARSE_SLEEP=") == "skip";
  return found;
}

} // namespace rehearse::script
