#include "authoring/encode.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <bit>

namespace rehearse {
namespace {

std::string encode_utf16(std::string_view text, std::endian order) {
  std::string bytes;
  const auto add = [&](char32_t unit) {
    const char low = static_cast<char>(unit & 0xFFU);
    const char high = static_cast<char>(unit >> 8U);
    bytes += order == std::endian::little ? std::string{low, high} : std::string{high, low};
  };
  while (!text.empty()) {
    const Character character = first_character(text);
    const char32_t point = character.code_point.value_or(U'\uFFFD');
    if (point > 0xFFFF) {
      add(0xD800 + ((point - 0x10000) >> 10U));
    }
    add(point > 0xFFFF ? 0xDC00 + (point & 0x3FFU) : point);
    text.remove_prefix(character.bytes.size());
  }
  return bytes;
}

} // namespace

std::string encode_like(std::string_view original, std::string_view text) {
  // A transcript holds no NUL of its own, and starts with an ASCII character or a mark.
  const bool is_utf16 = original.find('\0') != std::string_view::npos;
  const bool has_mark = original.starts_with("\xEF\xBB\xBF") || original.starts_with("\xFF\xFE") ||
                        original.starts_with("\xFE\xFF");
  const std::string narrow = replace_all(original, {"\0", 1}, "");
  std::string encoded = (has_mark ? "\uFEFF" : "") +
                        replace_all(text, "\n", contains(narrow, "\r\n") ? "\r\n" : "\n");
  if (!is_utf16) {
    return encoded;
  }
  const bool is_big = original.starts_with("\xFE\xFF") || original.starts_with('\0');
  return encode_utf16(encoded, is_big ? std::endian::big : std::endian::little);
}

} // namespace rehearse
