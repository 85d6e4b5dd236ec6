#include "authoring/likeness.hpp"

#include "support/difference.hpp"
#include "support/text.hpp"

#include <cctype>

namespace rehearse {

std::string without_white_space(std::string_view text) {
  std::string kept(text);
  std::erase_if(kept, [](unsigned char byte) { return std::isspace(byte) != 0; });
  return kept;
}

double unlikeness(std::string_view first, std::string_view second) {
  constexpr std::size_t longest = 300;
  const std::string one = ascii_lower(without_white_space(first.substr(0, longest)));
  const std::string other = ascii_lower(without_white_space(second.substr(0, longest)));
  if (one == other) {
    return 0;
  }
  return static_cast<double>(edit_distance(one, other)) /
         static_cast<double>(one.size() + other.size());
}

} // namespace rehearse
