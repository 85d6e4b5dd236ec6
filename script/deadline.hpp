#pragma once

#include "clock.hpp"
#include "duration.hpp"

#include <optional>

namespace rehearse::script {

// The end of a wait, which the program gives on its own clock and the kernel needs on the real one.
class Deadline {
public:
  Deadline(clockid_t id, const timespec* time);

  const timespec* real() const { return real_ ? &*real_ : given_; }

  // Whether the wait was a sleep, and is over.
  bool skip() const;

  // For when the wait has timed out.
  void reached() const;

private:
  const timespec* given_;
  std::optional<timespec> real_;
  Duration length_{};
  Wait wait_;
};

// The clock that a deadline is on, where only the C library's private data says so.
clockid_t likely_clock(const timespec* time);

} // namespace rehearse::script
