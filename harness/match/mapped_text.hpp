#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace rehearse {

// The bytes from `begin` up to `end`.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - begin; }
  std::string_view of(std::string_view text) const { return text.substr(begin, size()); }
};

// Text made from an original, which remembers where each of its bytes came from. It lets us compare
// tidied text, and still capture and show what was really printed.
class MappedText {
public:
  const std::string& text() const { return text_; }

  // `bytes` stand unchanged at `offset` in the original.
  void append_original(std::string_view bytes, std::size_t offset);
  // `bytes` stand in for that part of the original.
  void append_replacement(std::string_view bytes, Span origin);
  void append(const MappedText& other, Span part);

  // The part of the original that a part of this text came from.
  Span origin(Span part) const;
  // There is a byte at `offset`, and it stands in the original too.
  bool is_original(std::size_t offset) const;

private:
  struct Segment {
    std::size_t start = 0;
    Span origin;
    bool unchanged = false;
  };

  std::size_t segment_at(std::size_t offset) const;
  Span origin_of_byte(std::size_t offset) const;

  std::string text_;
  std::vector<Segment> segments_;
};

} // namespace rehearse
