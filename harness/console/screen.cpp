#include "console/screen.hpp"

#include "console/messages.hpp"
#include "process/interrupt.hpp"
#include "support/error.hpp"
#include "support/fd.hpp"
#include "support/text.hpp"

#include <cerrno>

#include <unistd.h>

namespace rehearse {
namespace {

constexpr std::string_view enter_second_screen = "\x1B[?1049h";
constexpr std::string_view leave_second_screen = "\x1B[?1049l";
// The usual arrow keys and keypad, and scrolling of the whole window.
constexpr std::string_view reset_modes = "\x1B[?1l\x1B>\x1B[r";
constexpr std::string_view reset_color_and_cursor = "\x1B[0m\x1B[?25h";

} // namespace

Screen::Screen(const std::vector<PlaySettings::Paint>& paints)
    : painter_(wants_color() ? paints : std::vector<PlaySettings::Paint>{}) {}

// A program that was stopped could not undo its colours, hidden cursor or second screen.
Screen::~Screen() {
  if (isatty(STDOUT_FILENO) != 0) {
    write_all(STDOUT_FILENO, on_second_screen_ ? reset_modes : "");
    write_all(STDOUT_FILENO, on_second_screen_ ? leave_second_screen : "");
    write_all(STDOUT_FILENO, saw_escape_ ? reset_color_and_cursor : "");
    write_all(STDOUT_FILENO, in_mid_line_ ? "\n" : "");
  }
}

void Screen::show(std::string_view output) {
  saw_escape_ = saw_escape_ || contains(output, "\x1B");
  on_second_screen_ = (on_second_screen_ || contains(output, enter_second_screen)) &&
                      !contains(output, leave_second_screen);
  write(painter_.add(output));
}

void Screen::write(std::string_view text) {
  if (!write_all(STDOUT_FILENO, text)) {
    // As when the window is closed. What was played can still be kept.
    tell("rehearse: cannot show the program's output: " + describe_errno(errno));
    throw Interrupted();
  }
  if (!text.empty()) {
    in_mid_line_ = !text.ends_with('\n');
  }
}

} // namespace rehearse
