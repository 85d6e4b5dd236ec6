#pragma once

#include "slips/pairing.hpp"

#include <vector>

namespace rehearse {

// One slip, and the pairs that show it.
struct Finding {
  enum class Kind { reworded, missing, extra, spaces, blank_lines };
  Kind kind = Kind::reworded;
  std::vector<const LinePair*> pairs;
};

// What the rules below work on, and add to. They are applied in their order here.
struct Study {
  const Evidence& evidence;
  const Messages& messages;
  const OwnLines& own_lines;
  const std::vector<LinePair>& pairs;
  // Where the program says each message: in the right words, and then in those that are slips too.
  std::map<const Message*, TurnList> said;
  Mending mending;
  std::vector<Finding> findings;
  // Lines that belong together, though they stand at different places in their turn.
  std::vector<LinePair> joined_pairs;
};

void find_rewordings(Study& study);
void find_missing_lines(Study& study);
// The wrong order stays wrong, but costs only the cases that compare it.
void find_rewordings_out_of_order(Study& study);
void find_extra_lines(Study& study);
void find_spaces_in_pictures(Study& study);
void find_blank_lines(Study& study);

} // namespace rehearse
