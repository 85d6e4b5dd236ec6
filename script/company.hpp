#pragma once

#include <cstdint>

// Whether anything else could act while this thread sleeps.
namespace rehearse::script {

enum class Company : std::uint8_t {
  none,
  // Something is running that may be about to wait for us, such as a parent that has just forked.
  unsettled,
  present,
};

Company look_for_company();

// Whether a thread, a process, a timer or input could act while this thread watches the clock.
bool shares_time_with_others();

} // namespace rehearse::script
