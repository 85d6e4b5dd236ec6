#pragma once

#include "support/list.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace rehearse {

// One line as it was written or printed, cut around the part that differs.
struct MarkedLine {
  // Within the turn, counting from 0.
  std::size_t index = 0;
  std::string before;
  std::string marked;
  std::string after;

  std::string text() const { return before + marked + after; }
};

// The first place at which an output is wrong.
struct Mismatch {
  // Absent if the printed line is one too many.
  std::optional<MarkedLine> expected;
  // Absent if the expected line is missing.
  std::optional<MarkedLine> actual;
  // The last few lines that were printed before the place.
  Words lead_in;
  // What was printed where a line is missing, if anything.
  std::optional<std::string> printed_instead;
  // The expected line could have come anywhere, and nothing like it did. `lead_in` is then the
  // lines that were searched, or the first and last of them.
  bool not_found = false;
  // The expected line has holes, which stand in it in words.
  bool is_pattern = false;
  // How many expected lines were matched first.
  std::size_t lines_matched = 0;
  // What the reference prints for an expected line with holes, if that is known.
  std::optional<std::string> example;
};

// A sentence such as "Only the full stop is missing." Empty if none fits.
std::string describe(const Mismatch& mismatch);

// "full stop" for ".". Nothing for text that is not a punctuation mark or a space.
std::optional<std::string_view> name_of_mark(std::string_view text);

} // namespace rehearse
