#pragma once

#include <string>
#include <string_view>

namespace rehearse {

// Valid UTF-8: each byte that is not part of a character is read as Windows-1252.
std::string stray_bytes_to_utf8(std::string_view text);

} // namespace rehearse
