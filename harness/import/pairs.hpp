#pragma once

#include "support/path.hpp"

#include <vector>

namespace rehearse {

// The tests of a course that keeps an input file and an output file for each.
struct Pairs {
  struct Pair {
    // Relative to the folder, and with no extension.
    fs::path name;
    fs::path input;
    fs::path output;
  };
  std::vector<Pair> pairs;
  // Input files and output files that lack the other.
  std::vector<fs::path> unpaired;
};

// NAME.in with NAME.out, NAME.ans or NAME.expected, in and below the folder, sorted. Throws Error,
// as when one input has two outputs.
Pairs find_pairs(const fs::path& folder);

} // namespace rehearse
