#include "grading/intake/encoding.hpp"

#include "support/unicode.hpp"

namespace rehearse {
namespace {

char32_t from_windows_1252(unsigned char byte) {
  // It differs from Latin-1 only from 0x80 to 0x9F.
  constexpr std::u32string_view differing = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
  static_assert(differing.size() == 32);
  return byte >= 0x80 && byte < 0xA0 ? differing[byte - 0x80] : byte;
}

} // namespace

std::string stray_bytes_to_utf8(std::string_view text) {
  std::string converted;
  while (!text.empty()) {
    const Character character = first_character(text);
    if (character.code_point) {
      converted += character.bytes;
    } else {
      converted += encode_utf8(from_windows_1252(static_cast<unsigned char>(text.front())));
    }
    text.remove_prefix(character.bytes.size());
  }
  return converted;
}

} // namespace rehearse
