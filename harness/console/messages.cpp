#include "console/messages.hpp"

#include "support/fd.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <cstdlib>

#include <unistd.h>

namespace rehearse {
namespace {

std::string_view variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

} // namespace

bool takes_escape_codes(int fd) {
  return isatty(fd) != 0 && variable("TERM") != "dumb";
}

bool wants_color() {
  return takes_escape_codes(STDOUT_FILENO) && variable("NO_COLOR").empty();
}

void tell(std::string_view message) {
  write_all(STDERR_FILENO, visible_lines(trim_end(message)) + '\n');
}

} // namespace rehearse
