#include "process/emulator.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <map>
#include <utility>

#include <vterm.h>

namespace rehearse {

Emulator::Emulator(TerminalSize size)
    : size_(size), filter_(size), terminal_(vterm_new(size.rows, size.columns), vterm_free) {
  vterm_set_utf8(terminal_.get(), 1);
  const auto keep = [](const char* bytes, std::size_t count, void* kept) {
    static_cast<std::string*>(kept)->append(bytes, count);
  };
  vterm_output_set_callback(terminal_.get(), keep, &to_program_);
  VTermScreen* const screen = vterm_obtain_screen(terminal_.get());
  vterm_screen_enable_altscreen(screen, 1);
  vterm_screen_reset(screen, 1);
}

std::string Emulator::show(std::string_view output) {
  const std::string passed = filter_.pass(output);
  // One by one, or an accent's fate would depend on where the pipe had cut the output.
  for (const Character character : Characters(passed)) {
    vterm_input_write(terminal_.get(), character.bytes.data(), character.bytes.size());
  }
  return std::exchange(to_program_, {});
}

std::string Emulator::rows() const {
  constexpr std::size_t most_bytes_in_a_cell = std::size_t{4} * VTERM_MAX_CHARS_PER_CELL;
  const VTermScreen* const screen = vterm_obtain_screen(terminal_.get());
  std::string row(size_.columns * most_bytes_in_a_cell, '\0');
  std::string text;
  for (int index = 0; index < size_.rows; ++index) {
    const VTermRect cells{index, index + 1, 0, size_.columns};
    const std::size_t size = vterm_screen_get_text(screen, row.data(), row.size(), cells);
    text += trim_end(std::string_view(row).substr(0, size));
    text += '\n';
  }
  text.resize(trim_end(text).size());
  return text.empty() ? text : text + '\n';
}

std::string Emulator::bytes_of_key(std::string_view usual) {
  static const std::map<std::string_view, VTermKey> modal{
      {"\x1B[A", VTERM_KEY_UP},   {"\x1B[B", VTERM_KEY_DOWN}, {"\x1B[C", VTERM_KEY_RIGHT},
      {"\x1B[D", VTERM_KEY_LEFT}, {"\x1B[H", VTERM_KEY_HOME}, {"\x1B[F", VTERM_KEY_END}};
  const auto key = modal.find(usual);
  if (key == modal.end()) {
    return std::string(usual);
  }
  vterm_keyboard_key(terminal_.get(), key->second, VTERM_MOD_NONE);
  return std::exchange(to_program_, {});
}

} // namespace rehearse
