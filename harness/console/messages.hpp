#pragma once

#include <string_view>

namespace rehearse {

// It is a terminal, and not a dumb one.
bool takes_escape_codes(int fd);

// Standard output is a terminal that shows colour, and NO_COLOR is not set.
bool wants_color();

// Says a line or more on standard error, made safe for a terminal.
void tell(std::string_view message);

} // namespace rehearse
