#pragma once

#include <span>
#include <string>
#include <string_view>

namespace rehearse {

// Writes to standard output at once. Throws Error if it cannot.
void print(std::string_view text);

// A blank line, the heading and an item a line, made safe for a terminal. Nothing if there is none.
void print_list(std::string_view heading, std::span<const std::string> items);

// One line on standard error that is redrawn in place, if that is a terminal.
class ProgressLine {
public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  void show(std::string_view text);
  // Call before printing anything else.
  void clear();

private:
  bool enabled_;
  bool shown_ = false;
};

} // namespace rehearse
