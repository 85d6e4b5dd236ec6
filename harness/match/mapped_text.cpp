#include "match/mapped_text.hpp"

#include <algorithm>

namespace rehearse {

void MappedText::append_original(std::string_view bytes, std::size_t offset) {
  if (bytes.empty()) {
    return;
  }
  if (!segments_.empty() && segments_.back().unchanged && segments_.back().origin.end == offset) {
    segments_.back().origin.end += bytes.size();
  } else {
    segments_.push_back({text_.size(), {offset, offset + bytes.size()}, true});
  }
  text_ += bytes;
}

void MappedText::append_replacement(std::string_view bytes, Span origin) {
  if (!bytes.empty()) {
    segments_.push_back({text_.size(), origin, false});
    text_ += bytes;
  }
}

void MappedText::append(const MappedText& other, Span part) {
  for (std::size_t index = other.segment_at(part.begin); part.begin < part.end; ++index) {
    const Segment& segment = other.segments_[index];
    const bool is_last = index + 1 == other.segments_.size();
    const Span piece{part.begin,
                     is_last ? part.end : std::min(part.end, other.segments_[index + 1].start)};
    if (segment.unchanged) {
      append_original(piece.of(other.text_), segment.origin.begin + piece.begin - segment.start);
    } else {
      append_replacement(piece.of(other.text_), segment.origin);
    }
    part.begin = piece.end;
  }
}

Span MappedText::origin(Span part) const {
  const Span first = origin_of_byte(part.begin);
  if (part.size() == 0) {
    return {first.begin, first.begin};
  }
  // A rewrite may have changed the order.
  const Span last = origin_of_byte(part.end - 1);
  return {std::min(first.begin, last.begin), std::max(first.end, last.end)};
}

bool MappedText::is_original(std::size_t offset) const {
  return offset < text_.size() && segments_[segment_at(offset)].unchanged;
}

std::size_t MappedText::segment_at(std::size_t offset) const {
  const auto after = std::ranges::upper_bound(segments_, offset, {}, &Segment::start);
  return after == segments_.begin() ? 0 : after - segments_.begin() - 1;
}

Span MappedText::origin_of_byte(std::size_t offset) const {
  if (offset >= text_.size()) {
    const std::size_t end = segments_.empty() ? 0 : segments_.back().origin.end;
    return {end, end};
  }
  const Segment& segment = segments_[segment_at(offset)];
  const std::size_t place = segment.origin.begin + offset - segment.start;
  return segment.unchanged ? Span{place, place + 1} : segment.origin;
}

} // namespace rehearse
