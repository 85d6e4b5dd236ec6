#pragma once

namespace rehearse {

// While one lives, the terminal on standard input hands over keys one by one and does not echo.
// Ctrl-C and Ctrl-Z keep their meaning. The terminal is put back when we are suspended, and when
// any signal that can be caught kills us. Only one may live at a time.
class KeyboardMode {
public:
  KeyboardMode();
  KeyboardMode(const KeyboardMode&) = delete;
  KeyboardMode& operator=(const KeyboardMode&) = delete;
  ~KeyboardMode();

  // Both only while one lives.
  static void pass_output_through(bool unchanged);
  static void take_signals_as_keys(bool are_keys);
};

} // namespace rehearse
