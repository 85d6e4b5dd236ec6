#include "output.hpp"

#include "console/messages.hpp"
#include "support/error.hpp"
#include "support/fd.hpp"
#include "support/unicode.hpp"

#include <unistd.h>

namespace rehearse {
namespace {

constexpr std::string_view erase_line = "\r\x1B[K";

} // namespace

void print(std::string_view text) {
  if (!write_all(STDOUT_FILENO, text)) {
    throw_errno("cannot write to standard output");
  }
}

void print_list(std::string_view heading, std::span<const std::string> items) {
  std::string text = items.empty() ? "" : "\n" + std::string(heading) + ":\n";
  for (const std::string& item : items) {
    text += "  " + visible(item) + "\n";
  }
  print(text);
}

ProgressLine::ProgressLine() : enabled_(takes_escape_codes(STDERR_FILENO)) {}

void ProgressLine::show(std::string_view text) {
  if (enabled_) {
    shown_ = write_all(STDERR_FILENO, std::string(erase_line).append(text));
  }
}

void ProgressLine::clear() {
  if (shown_) {
    write_all(STDERR_FILENO, erase_line);
    shown_ = false;
  }
}

} // namespace rehearse
