#include "console/keyboard.hpp"

#include "process/interrupt.hpp"
#include "support/encoding.hpp"
#include "support/fd.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "yaml/yaml_file.hpp"

#include <array>
#include <cerrno>
#include <utility>

#include <poll.h>
#include <unistd.h>

namespace rehearse {
namespace {

constexpr int for_ever = -1;
// The rest of a key's sequence follows within this time, or the key was Escape itself.
constexpr int sequence_ms = 50;
constexpr std::string_view ctrl_d = "\x04";
constexpr std::string_view ctrl_u = "\x15";
constexpr std::string_view ctrl_w = "\x17";

// The length of the first key, or 0 if more of it may be on its way.
std::size_t key_length(std::string_view bytes) {
  if (bytes.starts_with("\x1B[") || bytes.starts_with("\x1BO")) {
    const std::size_t last = bytes.find_first_not_of("0123456789;", 2);
    return last == std::string_view::npos ? 0 : last + 1;
  }
  const Character character = first_character(bytes);
  const bool cut_short = !character.code_point && bytes.size() < 4;
  return bytes == "\x1B" || cut_short ? 0 : character.bytes.size();
}

// Typed text belongs on the screen, even when our output goes to a file.
void echo(std::string_view text) {
  write_all(isatty(STDOUT_FILENO) != 0 ? STDOUT_FILENO : STDIN_FILENO, text);
}

std::string as_shown(std::string_view text) {
  return replace_all(text, "\t", " ");
}

// The length that an editing key leaves of the line, if it is one.
std::optional<std::size_t> length_after(std::string_view key, std::string_view line) {
  if (key == "\x7F" || key == "\b") {
    std::size_t last = 0;
    for (const Character character : Characters(line)) {
      last = character.bytes.data() - line.data();
    }
    return last;
  }
  if (key == ctrl_w) {
    return trim_end(line).rfind(' ') + 1;
  }
  return key == ctrl_u ? std::optional<std::size_t>(0) : std::nullopt;
}

void edit(std::string& line, const std::string& key, void (*show)(std::string_view)) {
  if (const std::optional<std::size_t> length = length_after(key, line)) {
    for (std::size_t width = display_width(as_shown(line.substr(*length))); width > 0; --width) {
      show("\b \b");
    }
    line.resize(*length);
  } else if (key == "\t" || static_cast<unsigned char>(key.front()) >= ' ') {
    line += key;
    show(as_shown(key));
  }
}

// Empty at the end of input, and when the time is up.
std::string read_some(int timeout_ms, std::size_t limit) {
  std::array<pollfd, 2> watched{
      {{.fd = STDIN_FILENO, .events = POLLIN}, {.fd = interrupt_fd(), .events = POLLIN}}};
  std::string bytes(limit, '\0');
  while (true) {
    const int ready = poll(watched.data(), watched.size(), timeout_ms);
    throw_if_interrupted();
    const ssize_t count = ready > 0 ? read(STDIN_FILENO, bytes.data(), bytes.size()) : ready;
    if (count >= 0 || (errno != EINTR && errno != EAGAIN)) {
      return bytes.substr(0, std::max<ssize_t>(count, 0));
    }
  }
}

} // namespace

std::string usual_form(const std::string& key) {
  return key.starts_with("\x1BO") ? "\x1B[" + key.substr(2) : key;
}

Keyboard::Keyboard() {
  if (isatty(STDIN_FILENO) != 0) {
    mode_.emplace();
  }
}

bool Keyboard::read_more(int timeout_ms) {
  const std::string bytes = read_some(timeout_ms, 4096);
  // A terminal's input has no end but Ctrl-D, so this one has hung up.
  if (bytes.empty() && mode_ && timeout_ms == for_ever) {
    throw Interrupted();
  }
  unread_ += bytes;
  return !bytes.empty();
}

std::optional<std::string> Keyboard::next_key() {
  if (unread_.empty() && !read_more(for_ever)) {
    return std::nullopt;
  }
  while (key_length(unread_) == 0 && read_more(sequence_ms)) {
  }
  std::string key = unread_.substr(0, std::max<std::size_t>(key_length(unread_), 1));
  unread_.erase(0, key.size());
  return key;
}

Typed Keyboard::read_key() {
  const std::optional<std::string> key = next_key();
  return key ? Typed{InputKind::key, *key} : Typed{InputKind::eof};
}

Typed Keyboard::read_line(const Bindings& bindings) {
  return mode_ ? read_typed_line(bindings, echo) : read_piped_line();
}

Typed Keyboard::read_hidden_line() {
  return mode_ ? read_typed_line({}, [](std::string_view /*text*/) {}) : read_piped_line();
}

Typed Keyboard::read_fleeting_line(const Bindings& bindings) {
  if (!mode_) {
    return read_piped_line();
  }
  Typed typed = read_typed_line(
      bindings, [](std::string_view text) { echo(text.substr(0, text.find('\n'))); });
  std::string line = typed.bytes;
  edit(line, std::string(ctrl_u), echo);
  return typed;
}

bool Keyboard::has_key() const {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  return mode_ && (!unread_.empty() || poll(&input, 1, 0) > 0);
}

void Keyboard::pass_output_through(bool unchanged) const {
  if (mode_) {
    KeyboardMode::pass_output_through(unchanged);
  }
}

void Keyboard::take_ctrl_c_as_key(bool is_key) const {
  if (mode_) {
    KeyboardMode::take_signals_as_keys(is_key);
  }
}

Typed Keyboard::read_typed_line(const Bindings& bindings, void (*show)(std::string_view)) {
  std::string line;
  for (std::optional<std::string> key = next_key(); key; key = next_key()) {
    // Pasted text may end its lines in CR LF.
    if (std::exchange(after_return_, *key == "\r") && *key == "\n") {
      continue;
    }
    if (*key == "\r" || *key == "\n") {
      show("\n");
      return {InputKind::line, line};
    }
    if (line.empty() && *key == ctrl_d) {
      break;
    }
    if (const auto bound = bindings.find(usual_form(*key));
        line.empty() && bound != bindings.end()) {
      show(visible(bound->second) + '\n');
      return {InputKind::line, bound->second};
    }
    edit(line, *key, show);
  }
  return {InputKind::eof};
}

Typed Keyboard::read_piped_line() {
  std::size_t searched = 0;
  while (unread_.find('\n', searched) == std::string::npos) {
    searched = unread_.size();
    if (searched > max_transcript_size) {
      throw Error("a line of the input is longer than " + format_size(max_transcript_size));
    }
    if (!read_more(for_ever)) {
      break;
    }
  }
  if (unread_.empty()) {
    return {InputKind::eof};
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  // A file of inputs that was saved on Windows types what the clean one does.
  if (std::exchange(at_start_, false) && line.starts_with(byte_order_mark)) {
    line.erase(0, byte_order_mark.size());
  }
  if (line.ends_with('\r')) {
    line.pop_back();
  }
  return {InputKind::line, line};
}

bool confirm(std::string_view question) {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDERR_FILENO) == 0) {
    return false;
  }
  write_all(STDERR_FILENO, std::string(question) + " [y/N] ");
  const std::string answer = ascii_lower(trim(read_some(for_ever, 4096)));
  return answer == "y" || answer == "yes";
}

} // namespace rehearse
