#pragma once

#include "match/mismatch.hpp"

#include <set>
#include <string>
#include <string_view>
#include <vector>

// Tells a slip in the wording from a wrong answer, and writes the `accept` line that would allow
// it.
namespace rehearse {

Words numbers_in(const std::string& text);

// Each number becomes #, so that runs with different draws look the same.
std::string mask_numbers(std::string_view text);

// False for a row of a maze or a table of figures.
bool has_words(std::string_view line);

// Where the expected line's only holes stand for numbers, puts the printed ones in and marks what
// then differs, so that it can be treated as plain text.
Mismatch with_numbers_filled(Mismatch mismatch);

// All that a right program says.
class KnownText {
public:
  void add(std::string_view lines);
  // Whether some line has these words in a row, whatever their case and punctuation.
  bool says(std::string_view phrase) const;

private:
  std::set<std::string> lines_;
};

// Not so if a number differs, if the lines have little in common, or if what was printed is another
// of the program's own messages, as "farther" is for "closer".
bool is_wording(const MarkedLine& expected, const MarkedLine& printed, const KnownText& known);

// What students with this slip do: "leave out the full stop". Slips are grouped by it.
std::string describe_wording(const MarkedLine& expected, const MarkedLine& printed);

// An item for a suite's `accept` list.
struct AcceptLine {
  // With its "- ", and no last newline.
  std::string yaml;
  // The students' form of the text, masked.
  std::string printed;
};

// The narrowest first. The suite's own rules come before it and may have rewritten the words around
// the slip, so only judging tells which of them works.
std::vector<AcceptLine> accept_candidates(const MarkedLine& expected, const MarkedLine& printed);

} // namespace rehearse
