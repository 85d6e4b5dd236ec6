#pragma once

#include "process/escape_filter.hpp"

#include <memory>
#include <string>
#include <string_view>

struct VTerm;

namespace rehearse {

// What a person's terminal window would make of a program's output. It makes no system calls.
class Emulator {
public:
  explicit Emulator(TerminalSize size);
  Emulator(const Emulator&) = delete;
  Emulator& operator=(const Emulator&) = delete;
  ~Emulator() = default;

  // Gives the terminal's answers to what the output asks, such as where the cursor is.
  std::string show(std::string_view output);

  // Each row as a line, without spaces at its end, and without the empty rows at the bottom.
  std::string rows() const;

  // What a key sends in the modes that the program has set.
  std::string bytes_of_key(std::string_view usual);

private:
  TerminalSize size_;
  EscapeFilter filter_;
  std::string to_program_;
  std::unique_ptr<VTerm, void (*)(VTerm*)> terminal_;
};

} // namespace rehearse
