#include "console/input.hpp"

#include <charconv>
#include <istream>
#include <limits>

namespace console {

std::optional<std::string> read_line(std::istream& in) {
  std::string line;
  char byte = 0;
  while (in.get(byte) && byte != '\n') {
    if (line.size() == longest_line) {
      in.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
      return std::string();
    }
    line += byte;
  }
  if (!in && line.empty()) {
    return std::nullopt;
  }
  return std::string(trim(line));
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view white_space = " \t\r\n";
  const std::size_t first = text.find_first_not_of(white_space);
  if (first == std::string_view::npos) {
    return {};
  }
  return text.substr(first, text.find_last_not_of(white_space) - first + 1);
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  // Java reads "+3" as 3; from_chars does not.
  if (text.starts_with('+') && !text.starts_with("+-")) {
    text.remove_prefix(1);
  }
  std::int64_t value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc() || stop != end) {
    return std::nullopt;
  }
  return value;
}

} // namespace console
