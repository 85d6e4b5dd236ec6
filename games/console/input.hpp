#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

namespace console {

inline constexpr std::size_t longest_line = 4096;

// Reads one line without the white space around it; nothing at the end of input. A line past
// `longest_line` is consumed whole and comes back empty, which no game takes for a command.
std::optional<std::string> read_line(std::istream& in);

std::string_view trim(std::string_view text);

// The value of `text` if all of it is a decimal number, with or without a sign, that fits.
std::optional<std::int64_t> parse_integer(std::string_view text);

} // namespace console
