#pragma once

#include "match/mapped_text.hpp"
#include "transcript/template.hpp"

#include <map>
#include <string>
#include <string_view>

namespace rehearse {

// In text that Source::encode has made, a hole is a code point from U+10E000 to U+10EFFF, and
// nothing else is. Holes that match the same text get the same one.
std::string placeholder_for(const Template::Piece& hole);
constexpr std::string_view placeholder_start = "\xF4\x8E";
constexpr std::size_t placeholder_size = 4;
constexpr std::string_view any_placeholder_regex = R"([\x{10E000}-\x{10EFFF}])";

// Output or expected text as one string, so that both can be tidied alike. Each piece in double
// braces is a hole, which takes one byte.
class Source {
public:
  explicit Source(std::string_view output) : bytes_(output) {}
  explicit Source(const Template& expected);

  const std::string& bytes() const { return bytes_; }

  // Valid UTF-8, as RE2 needs. Holes become placeholders. Stray bytes become code points that
  // nothing else does, so different texts stay different.
  MappedText encode(Span part) const;

  // Puts the holes back into a part of what encode has made.
  Template restore_holes(const MappedText& encoded, Span part) const;

  // A part as it was written or printed, with its holes in words.
  std::string show(Span part) const;

  // Widens a part to whole lines, without the last newline.
  Span whole_lines(Span part) const;

private:
  std::string bytes_;
  std::map<std::size_t, Template::Piece> holes_;
};

} // namespace rehearse
