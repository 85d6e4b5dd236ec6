#pragma once

#include <string_view>

namespace rehearse {

// Both can look around and refer back, which RE2 cannot.
enum class Dialect { javascript, python_bytes };

// Whether the pattern is found in the text. A search that would take very long finds nothing.
// Throws Error if it is not a pattern.
bool is_found_in(std::string_view text, std::string_view pattern, Dialect dialect);

} // namespace rehearse
