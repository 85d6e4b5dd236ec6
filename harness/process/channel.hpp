#pragma once

#include "process/spawn.hpp"
#include "process/terminal.hpp"
#include "support/fd.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace rehearse {

// Our ends of a program's input and output: a terminal, or pipes. Nothing here blocks but wait().
class Channel {
public:
  explicit Channel(const Launch& launch);

  Streams child_streams() const;
  // Call once the child has started.
  void close_child_ends();

  // Null on pipes.
  Terminal* terminal() { return terminal_ ? &*terminal_ : nullptr; }
  const Terminal* terminal() const { return terminal_ ? &*terminal_ : nullptr; }

  // Writes what it can now, and the rest in later calls of flush().
  void send(std::string_view bytes);
  void flush();
  // On pipes: ends the input after these bytes.
  void send_and_close(std::string_view bytes);
  // The program has yet to read some of what was sent.
  bool has_unread_input() const;

  // Both append what is there, stopping soon after `limit` bytes, and return how much it was.
  std::size_t read_output(std::string& text, std::size_t limit);
  std::size_t read_ignored_stderr(std::string& text, std::size_t limit);
  // On a terminal: the size of the program's last write to ignored standard error.
  std::size_t last_stderr_write() const { return last_stderr_write_; }

  struct Events {
    bool output = false;
    bool exit = false;
  };

  // Returns when there is something to read or write, `exit_fd` is readable, we are interrupted or
  // the time is up.
  Events wait(int exit_fd, std::chrono::nanoseconds timeout);

private:
  int input_fd() const;
  int output_fd() const;

  std::optional<Terminal> terminal_;
  Pipe input_;
  Pipe output_;
  Pipe stderr_;
  std::size_t last_stderr_write_ = 0;
  std::string unsent_;
  std::size_t sent_ = 0;
  bool input_is_whole_ = false;
};

} // namespace rehearse
