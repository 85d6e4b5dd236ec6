#include "support/unicode.hpp"

#include "support/error.hpp"
#include "support/text.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <bit>

namespace rehearse {
namespace {

bool is_continuation(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

bool is_invisible(char32_t code_point) {
  switch (utf8proc_category(static_cast<utf8proc_int32_t>(code_point))) {
  case UTF8PROC_CATEGORY_CC:
  case UTF8PROC_CATEGORY_CF:
  case UTF8PROC_CATEGORY_CN:
  case UTF8PROC_CATEGORY_CO:
  case UTF8PROC_CATEGORY_ZL:
  case UTF8PROC_CATEGORY_ZP:
    return true;
  case UTF8PROC_CATEGORY_ZS:
    return code_point != ' ';
  default:
    return false;
  }
}

std::string escape(const Character& character) {
  if (character.bytes.size() > 1) {
    return fmt::format("\\u{{{:04X}}}", static_cast<std::uint32_t>(*character.code_point));
  }
  switch (character.bytes.front()) {
  case '\t':
    return "\\t";
  case '\n':
    return "\\n";
  case '\r':
    return "\\r";
  default:
    return escape_byte(character.bytes.front());
  }
}

std::string escape_invisible(std::string_view text, bool keep_newlines) {
  std::string shown;
  while (!text.empty()) {
    const Character character = first_character(text);
    const bool kept = character.code_point && (!is_invisible(*character.code_point) ||
                                               (keep_newlines && character.code_point == '\n'));
    if (kept) {
      shown += character.bytes;
    } else {
      shown += escape(character);
    }
    text.remove_prefix(character.bytes.size());
  }
  return shown;
}

char32_t take_utf16_unit(std::string_view& bytes, std::endian order) {
  if (bytes.size() < 2) {
    throw Error("the file is UTF-16, but ends in the middle of a character");
  }
  const char32_t first = static_cast<unsigned char>(bytes[0]);
  const char32_t second = static_cast<unsigned char>(bytes[1]);
  bytes.remove_prefix(2);
  return order == std::endian::big ? (first << 8U | second) : (second << 8U | first);
}

std::string decode_utf16(std::string_view bytes, std::endian order) {
  std::string text;
  while (!bytes.empty()) {
    char32_t code_point = take_utf16_unit(bytes, order);
    if (code_point >= 0xD800 && code_point <= 0xDFFF) {
      const char32_t low = take_utf16_unit(bytes, order);
      if (code_point > 0xDBFF || low < 0xDC00 || low > 0xDFFF) {
        throw Error("the file is UTF-16, but holds half of a surrogate pair");
      }
      code_point = 0x10000 + ((code_point - 0xD800) << 10U) + (low - 0xDC00);
    }
    text += encode_utf8(code_point);
  }
  return text;
}

// Without a mark, UTF-16 shows by the zero bytes of its first two characters, which are ASCII in
// any file that we read.
std::optional<std::endian> utf16_order(std::string_view bytes) {
  const auto zero_at = [bytes](std::size_t first) {
    return bytes.size() >= 4 && bytes[first] == 0 && bytes[first + 2] == 0 && bytes[1 - first] != 0;
  };
  if (bytes.starts_with("\xFF\xFE") || zero_at(1)) {
    return std::endian::little;
  }
  if (bytes.starts_with("\xFE\xFF") || zero_at(0)) {
    return std::endian::big;
  }
  return std::nullopt;
}

} // namespace

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) {
    return {text.substr(0, 1), lead};
  }
  utf8proc_int32_t code_point = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &code_point);
  if (length <= 0) {
    return {text.substr(0, 1), std::nullopt};
  }
  return {text.substr(0, static_cast<std::size_t>(length)), static_cast<char32_t>(code_point)};
}

std::string encode_utf8(char32_t code_point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
  return {bytes.begin(), bytes.begin() + length};
}

bool is_valid_utf8(std::string_view text) {
  while (!text.empty()) {
    const Character character = first_character(text);
    if (!character.code_point) {
      return false;
    }
    text.remove_prefix(character.bytes.size());
  }
  return true;
}

std::string fold_case(std::string_view text) {
  std::string folded;
  while (!text.empty()) {
    const Character character = first_character(text);
    if (character.code_point) {
      const auto upper = utf8proc_toupper(static_cast<utf8proc_int32_t>(*character.code_point));
      folded += encode_utf8(static_cast<char32_t>(utf8proc_tolower(upper)));
    } else {
      folded += character.bytes;
    }
    text.remove_prefix(character.bytes.size());
  }
  return folded;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const Character character = first_character(text);
    width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(character.code_point.value_or('?')));
    text.remove_prefix(character.bytes.size());
  }
  return width;
}

std::string escape_byte(char byte) {
  return fmt::format("\\x{:02X}", static_cast<unsigned char>(byte));
}

std::string visible(std::string_view text) {
  return escape_invisible(text, false);
}

std::string visible_lines(std::string_view text) {
  return escape_invisible(text, true);
}

std::string_view head(std::string_view text, std::size_t limit) {
  std::size_t end = std::min(limit, text.size());
  for (int step = 0; step < 3 && end > 0 && end < text.size() && is_continuation(text[end]);
       ++step) {
    --end;
  }
  return text.substr(0, end);
}

std::string_view tail(std::string_view text, std::size_t limit) {
  std::size_t start = text.size() - std::min(limit, text.size());
  for (int step = 0; step < 3 && start > 0 && start < text.size() && is_continuation(text[start]);
       ++step) {
    ++start;
  }
  return text.substr(start);
}

std::string decode_text_file(std::string_view bytes) {
  const std::optional<std::endian> order = utf16_order(bytes);
  std::string text = order ? decode_utf16(bytes, *order) : std::string(bytes);
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) {
    text.erase(0, byte_order_mark.size());
  }
  return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
}

} // namespace rehearse
