#pragma once

#include "match/script.hpp"

#include <set>

namespace rehearse {

struct Revised {
  // Of the case's whole file.
  std::string text;
  // How many of the run's turns that has seen to. It stops at one that has lost a capture.
  std::size_t turns_done = 0;
  // As Reviser has them.
  std::set<std::string> spelled_out;
};

// Makes the file's `text` expect what one step's run did: its turns, standard error, files and
// status. Looser checks stay as they are. Throws Error.
Revised revise_case(const std::string& text, const Case& test, const Recording& recording,
                    Strictness strictness);

} // namespace rehearse
