#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace rehearse {

// A code point, or one byte that is not valid UTF-8.
struct Character {
  std::string_view bytes;
  std::optional<char32_t> code_point;
};

// `text` must not be empty.
Character first_character(std::string_view text);

std::string encode_utf8(char32_t code_point);
bool is_valid_utf8(std::string_view text);

// The same text for all mixes of capital and small letters.
std::string fold_case(std::string_view text);

// The number of terminal columns that printable text takes.
std::size_t display_width(std::string_view text);

// "\x1B".
std::string escape_byte(char byte);

// Valid UTF-8 that no terminal acts on and that XML allows: control characters, invisible
// characters and stray bytes become escapes such as \t, \x1B and \u{200B}.
std::string visible(std::string_view text);

// Like visible, but newlines stay.
std::string visible_lines(std::string_view text);

// At most `limit` bytes from the start or the end, cut between characters.
std::string_view head(std::string_view text, std::size_t limit);
std::string_view tail(std::string_view text, std::size_t limit);

// Turns a text file as editors save it into UTF-8 with LF line endings: drops a byte-order mark,
// and decodes UTF-16 with or without one. Other bytes are kept. Throws Error on broken UTF-16.
std::string decode_text_file(std::string_view bytes);

} // namespace rehearse
