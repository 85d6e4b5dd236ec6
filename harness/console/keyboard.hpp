#pragma once

#include "console/keyboard_mode.hpp"
#include "recording/recording.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace rehearse {

// Our standard input: a person at a terminal, or a pipe or file that stands in for one. Reading
// throws Interrupted.
class Keyboard {
public:
  // From the bytes of a key to the line that it types.
  using Bindings = std::map<std::string, std::string>;

  Keyboard();

  // A terminal has shown the person what they typed.
  bool echoes() const { return mode_.has_value(); }

  // On a terminal the line can be edited, and a bound key at its start stands for all of it.
  Typed read_line(const Bindings& bindings);
  // The same, but nothing is shown.
  Typed read_hidden_line();
  // The same, but the line is wiped once it is whole, since the program's terminal will echo it.
  Typed read_fleeting_line(const Bindings& bindings);
  Typed read_key();
  // A person has pressed a key that is yet to be read.
  bool has_key() const;

  // On a terminal: whether our output reaches it unchanged, and whether Ctrl-C is a key.
  void pass_output_through(bool unchanged) const;
  void take_ctrl_c_as_key(bool is_key) const;

private:
  Typed read_typed_line(const Bindings& bindings, void (*show)(std::string_view));
  Typed read_piped_line();
  std::optional<std::string> next_key();
  bool read_more(int timeout_ms);

  std::optional<KeyboardMode> mode_;
  std::string unread_;
  bool at_start_ = true;
  bool after_return_ = false;
};

// In one of a terminal's modes, the arrows send ESC O and not ESC [.
std::string usual_form(const std::string& key);

// Asks on the terminal. The answer is no if there is none.
bool confirm(std::string_view question);

} // namespace rehearse
