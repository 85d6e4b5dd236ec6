#pragma once

#include <string>
#include <string_view>

// For the small reports, which are not worth the time that a JSON library takes to compile.
namespace rehearse {

// In quotes. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);

} // namespace rehearse
