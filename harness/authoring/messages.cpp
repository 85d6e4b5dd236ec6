#include "authoring/messages.hpp"

#include "support/fd.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <unistd.h>

namespace rehearse {

void tell(std::string_view message) {
  write_all(STDERR_FILENO, visible_lines(trim_end(message)) + '\n');
}

} // namespace rehearse
