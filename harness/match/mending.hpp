#pragma once

#include "match/document.hpp"
#include "match/shape.hpp"

#include <map>
#include <set>
#include <string>

namespace rehearse {

// What it takes to read one program's output as though it had no slips.
struct Mending {
  // From the program's wording to the reference's. The values are those that were printed.
  std::map<Shape, Shape> reworded;
  // Left out of the expected text, and out of the output.
  std::set<Shape> missing;
  std::set<Shape> extra;
  bool spaces_in_pictures = false;
  bool blank_lines = false;
  // The reference's messages. A printed line that is one of them is left as it is.
  std::set<Shape> messages;

  void mend_expected(Document& expected) const;
  // Pictures are mended only where there is an expected text to mend them after.
  void mend_printed(Document& printed, const Document* expected = nullptr) const;

  bool changes_anything() const;
  bool operator==(const Mending&) const = default;
};

// How slips see a line where letter case is ignored. It has the same length.
std::string without_case(std::string_view line);

} // namespace rehearse
