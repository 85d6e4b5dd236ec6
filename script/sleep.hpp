#pragma once

#include "duration.hpp"

namespace rehearse::script {

struct Slept {
  // What is still to be slept in real time.
  Duration left;
  bool interrupted = false;
};

// Skips a sleep if that is safe. It may sleep the first part really, while it finds out.
Slept try_to_skip(Duration length);

// Skips a sleep or else sleeps it, and moves the clocks.
Slept sleep_for(Duration length);

// 0, or -1 with errno set, as most of the C library's sleeps return.
int result_of(const Slept& slept);

} // namespace rehearse::script
