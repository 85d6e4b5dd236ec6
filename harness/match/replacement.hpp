#pragma once

#include "match/mapped_text.hpp"
#include "match/pattern.hpp"

#include <optional>
#include <vector>

namespace rehearse {

// Puts one text for another. It passes over a match if replacing it would lose a hole, or would
// change a number of which it matched only a part.
struct Replacement {
  Pattern from;
  // Literal text, and references to the captures of `from`.
  Template to;
  bool whole_words = false;

  // Gives nothing if there is no match. Adds to `places` where in the original each one was.
  std::optional<MappedText> apply(const MappedText& text,
                                  std::vector<Span>* places = nullptr) const;

  // The same text if there is no match.
  MappedText applied_to(MappedText text) const;
};

} // namespace rehearse
