#include "match/source.hpp"

#include "match/in_words.hpp"
#include "support/unicode.hpp"

#include <algorithm>

namespace rehearse {
namespace {

// The last code points of private use stand for holes and for bytes.
constexpr char32_t first_hole_code = 0x10E000;
constexpr char32_t hole_codes = 0x1000;
constexpr char32_t first_byte_code = 0x10FF00;

// Not ASCII, so that the quick way through encode stops at it.
constexpr char hole_byte = '\xFF';

bool is_ascii(char byte) {
  return static_cast<unsigned char>(byte) < 0x80;
}

} // namespace

std::string placeholder_for(const Template::Piece& hole) {
  const auto* const capture = std::get_if<Template::Capture>(&hole);
  const std::size_t hash =
      capture != nullptr ? std::hash<std::string>()(capture->regex) : hole.index();
  return encode_utf8(first_hole_code + hash % hole_codes);
}

Source::Source(const Template& expected) {
  for (const Template::Piece& piece : expected.pieces) {
    if (const auto* const literal = std::get_if<Template::Literal>(&piece)) {
      bytes_ += literal->text;
    } else {
      holes_.emplace(bytes_.size(), piece);
      bytes_ += hole_byte;
    }
  }
}

MappedText Source::encode(Span part) const {
  MappedText encoded;
  for (std::size_t at = part.begin; at < part.end;) {
    const std::string_view rest = Span{at, part.end}.of(bytes_);
    const Character character = first_character(rest);
    std::size_t taken = std::ranges::find_if_not(rest, is_ascii) - rest.begin();
    if (taken == 0 && character.code_point.value_or(first_hole_code) < first_hole_code) {
      taken = character.bytes.size();
    }
    if (taken > 0) {
      encoded.append_original(rest.substr(0, taken), at);
    } else if (holes_.contains(at)) {
      encoded.append_replacement(placeholder_for(holes_.at(at)), {at, at + 1});
    } else {
      const char32_t code = first_byte_code + static_cast<unsigned char>(rest.front());
      encoded.append_replacement(encode_utf8(code), {at, at + 1});
    }
    at += std::max<std::size_t>(taken, 1);
  }
  return encoded;
}

Template Source::restore_holes(const MappedText& encoded, Span part) const {
  const std::string_view text = Span{0, part.end}.of(encoded.text());
  Template restored;
  std::size_t done = part.begin;
  for (auto at = text.find(placeholder_start, done); at != std::string_view::npos;
       at = text.find(placeholder_start, done)) {
    restored.append(Template::Literal{std::string(Span{done, at}.of(text))});
    done = at + placeholder_size;
    restored.append(holes_.at(encoded.origin({at, done}).begin));
  }
  restored.append(Template::Literal{std::string(text.substr(done))});
  return restored;
}

std::string Source::show(Span part) const {
  std::string shown;
  for (auto hole = holes_.lower_bound(part.begin); hole != holes_.end() && hole->first < part.end;
       ++hole) {
    shown.append(Span{part.begin, hole->first}.of(bytes_)).append(in_words(hole->second));
    part.begin = hole->first + 1;
  }
  return shown.append(part.of(bytes_));
}

Span Source::whole_lines(Span part) const {
  const std::size_t last = part.size() > 0 ? part.end - 1 : part.begin;
  return {part.begin == 0 ? 0 : bytes_.rfind('\n', part.begin - 1) + 1,
          std::min(bytes_.find('\n', last), bytes_.size())};
}

} // namespace rehearse
