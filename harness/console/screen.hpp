#pragma once

#include "console/painter.hpp"
#include "transcript/play_settings.hpp"

#include <string_view>
#include <vector>

namespace rehearse {

// Our standard output, while a program is played on it. Writing throws Interrupted if it is gone.
class Screen {
public:
  // The paints are used only where colour is wanted.
  explicit Screen(const std::vector<PlaySettings::Paint>& paints);
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen();

  // What the program prints. Its last line may be held back until the turn ends.
  void show(std::string_view output);
  void end_turn() { write(painter_.flush()); }

  // Text of our own.
  void write(std::string_view text);
  // The keyboard has echoed a line, newline and all.
  void note_typed_line() { in_mid_line_ = false; }

private:
  Painter painter_;
  bool in_mid_line_ = false;
  bool saw_escape_ = false;
  bool on_second_screen_ = false;
};

} // namespace rehearse
