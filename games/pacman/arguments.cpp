#include "pacman/arguments.hpp"

#include "console/input.hpp"

namespace pacman {

std::optional<Settings> parse_arguments(const std::vector<std::string_view>& arguments) {
  if (arguments.size() != 3) {
    return std::nullopt;
  }
  const std::int64_t length = console::parse_integer(arguments[0]).value_or(0);
  const std::int64_t width = console::parse_integer(arguments[1]).value_or(0);
  const std::int64_t seed = console::parse_integer(arguments[2]).value_or(0);
  if (length < 1 || length > longest_side || width < 1 || width > longest_side || seed < 1) {
    return std::nullopt;
  }
  return Settings{
      .length = static_cast<int>(length), .width = static_cast<int>(width), .seed = seed};
}

} // namespace pacman
