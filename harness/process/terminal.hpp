#pragma once

#include "process/echo.hpp"
#include "recording/recording.hpp"
#include "support/fd.hpp"

#include <chrono>
#include <optional>
#include <string>

#include <sys/stat.h>

namespace rehearse {

// A pseudo-terminal. The plain one is 80 by 24, and does not change what passes through it.
class Terminal {
public:
  // Only with `starts_echoing` can we tell when a program hides its input. That costs time, and
  // makes GNU Readline draw, so it is not the rule. With a display, it is set up as a person's is.
  explicit Terminal(bool starts_echoing, const std::optional<Display>& display = std::nullopt);

  // Our side. It does not block.
  int master() const { return master_.get(); }
  // The program's side.
  int slave() const { return slave_.get(); }

  // Whether a program's open file is this terminal.
  bool is(const struct stat& file) const;

  bool has_unread_input() const;

  // Needs no access to the reader, but misses one in select, poll or epoll.
  bool has_blocked_reader();

  // The program takes keys as they come, and not whole lines.
  bool is_raw() const;
  // Ctrl-C is a signal, and not a key.
  bool makes_signals() const;
  // The processes that such a signal goes to. Not above 0 if there are none.
  pid_t foreground_group() const;
  // It is raw in the way that GNU Readline or Node sets it up to gather a line.
  bool has_line_editor() const;
  // The program has made its reads return at once.
  bool is_nonblocking() const;
  // How long a read waits before it gives up, if it does.
  std::optional<std::chrono::milliseconds> read_timeout() const;

  // The program has turned the echo off, as for a password.
  bool hides_input() const;

  // Call before typing. Turns the plain one's echo off unless it will be easy to tell from the
  // output, which it is not if the program `may_print` meanwhile.
  Echo settle_echo(const Typed& typed, bool may_print);
  // The bytes to write to the master so that the program reads exactly what is typed.
  std::string bytes_for(const Typed& typed) const;

private:
  Fd open_slave(int flags) const;

  Fd master_;
  Fd slave_;
  Fd probe_;
  dev_t device_ = 0;
  dev_t file_system_ = 0;
  bool is_plain_;
  bool starts_echoing_;
  // If the echo is off, that may be our doing.
  bool muted_;
};

} // namespace rehearse
