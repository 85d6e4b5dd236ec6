#pragma once

#include "recording/recording.hpp"

#include <deque>
#include <optional>
#include <string>

namespace rehearse {

// What may come back when a line is typed. A person sees it as their own typing, so it is no
// output.
enum class Echo {
  none,
  // The line and LF.
  by_terminal,
  // The line and CRLF, from a program that has made the terminal raw.
  by_editor,
  // One line, in which GNU Readline may have scrolled the text.
  by_readline,
  // The program has hidden the line, and prints only the LF that would have followed it.
  newline,
};

// Takes the echo of one input out of the output that follows. It makes no system calls.
class EchoFilter {
public:
  EchoFilter() = default;
  EchoFilter(const Typed& typed, Echo echo);

  // Call whenever the output has grown.
  void strip(std::string& output);
  // Some of the output may yet turn out to be the echo.
  bool is_waiting() const { return !echoes_.empty(); }

private:
  void undo_scrolling(std::string& output) const;

  std::deque<std::string> echoes_;
  bool may_scroll_ = false;
  // Where the next echo may start. Absent before the first, which must open the output.
  std::optional<std::size_t> search_start_;
};

} // namespace rehearse
