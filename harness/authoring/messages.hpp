#pragma once

#include <string_view>

namespace rehearse {

// Says a line or more on standard error, made safe for a terminal.
void tell(std::string_view message);

} // namespace rehearse
