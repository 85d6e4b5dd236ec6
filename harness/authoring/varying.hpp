#pragma once

#include "transcript/template.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace rehearse {

// What two runs printed in the same turn, as one template that matches both.
struct Generalised {
  struct Change {
    // The first line of each side, or nothing.
    std::string first;
    std::string second;
    Template pattern;
  };
  Template text;
  std::vector<Change> changes;
};

Generalised generalise(std::string_view first, std::string_view second);

} // namespace rehearse
