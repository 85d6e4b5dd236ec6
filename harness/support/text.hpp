#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rehearse {

// Both remove ASCII white space, newlines included.
std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);

// One more part than there are separators: "a\n" gives "a" and "".
std::vector<std::string_view> split(std::string_view text, char separator);

// The lines without their newlines. A last newline starts no further line: "a\n" gives "a".
std::vector<std::string_view> split_lines(std::string_view text);

std::string join(std::span<const std::string> parts, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
std::string ascii_lower(std::string_view text);
bool contains(std::string_view text, std::string_view part);

// Puts `prefix` before every line that is not empty, and ends the last line.
std::string indent(std::string_view text, std::string_view prefix);

// "1 case", "2 cases".
std::string count_of(std::size_t count, std::string_view noun);

// A command line that a POSIX shell reads as exactly these words. Control characters are written
// as $'\x1b', so the line is safe to print.
std::string shell_quote(std::span<const std::string> words);

} // namespace rehearse
