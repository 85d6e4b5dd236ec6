#pragma once

#include "slips/messages.hpp"

#include <map>
#include <optional>
#include <vector>

namespace rehearse {

// An expected line and the printed one that stands in its place. One of them may be null.
struct LinePair {
  // In Evidence::turns.
  std::size_t turn = 0;
  const Line* expected = nullptr;
  const Line* printed = nullptr;
  // Set if the printed line may be the expected one in other words.
  std::optional<Shape> wording;

  bool is_lone() const { return expected == nullptr || printed == nullptr; }
};

// For each printed line that is none of the reference's, with its numbers cut out: its turns.
using OwnLines = std::map<Shape, TurnList>;

OwnLines own_lines_in(const Evidence& evidence, const Messages& messages);

// Aligns each turn whose lines are known, and gives all the pairs in order. Lines that are optional
// and absent, or that {{...}} stands for, are in none.
std::vector<LinePair> pair_lines(const Evidence& evidence, const Messages& messages,
                                 const OwnLines& own_lines);

} // namespace rehearse
