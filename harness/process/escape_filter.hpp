#pragma once

#include "transcript/case.hpp"

#include <string>
#include <string_view>

namespace rehearse {

// Rewrites a program's output as the few well-formed sequences that decide what text is on a
// screen. libvterm runs in our own process, and some of its versions overrun their arrays or loop
// for ever on sequences that no real program prints.
class EscapeFilter {
public:
  explicit EscapeFilter(TerminalSize size) : size_(size) {}

  // A sequence or a character that is cut short is kept for the next call.
  std::string pass(std::string_view bytes);

private:
  // Each takes one thing from the start, and gives its length, or 0 if more of it has to come.
  std::size_t take_character(std::string_view bytes);
  std::size_t take_escape(std::string_view bytes);
  std::size_t take_control_sequence(std::string_view bytes);
  std::size_t skip_string(std::string_view bytes);

  void add_command(std::string_view arguments, char command);

  TerminalSize size_;
  std::string unfinished_;
  std::string passed_;
  // In a window's title or the like.
  bool in_string_ = false;
  std::string last_character_;
  std::size_t accents_ = 0;
};

} // namespace rehearse
