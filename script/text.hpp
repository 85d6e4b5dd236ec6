#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace rehearse::script {

// string_view's own needs libstdc++ unless it is optimised.
inline bool starts_with(std::string_view text, std::string_view start) {
  return text.size() >= start.size() && std::equal(start.begin(), start.end(), text.begin());
}

// The digits at the start of the text, or 0.
inline std::uint64_t leading_number(std::string_view text) {
  std::uint64_t number = 0;
  for (const char digit : text) {
    if (digit < '0' || digit > '9') {
      break;
    }
    number = number * 10 + (digit - '0');
  }
  return number;
}

} // namespace rehearse::script
