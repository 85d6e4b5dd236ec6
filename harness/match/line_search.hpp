#pragma once

#include "support/list.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace rehearse {

// Finds a run of lines among others in linear time, by Knuth, Morris and Pratt's method.
class LineSearch {
public:
  // `wanted` must not be empty.
  explicit LineSearch(Words wanted);

  // Takes the next line. Returns how many of the wanted lines end with it: all, at each match.
  std::size_t feed(const std::string& line);

private:
  std::size_t extend(std::size_t matched, const std::string& line) const;

  Words wanted_;
  // For each number of matched lines, how many still count if the next does not fit.
  std::vector<std::size_t> fallback_{0, 0};
  std::size_t matched_ = 0;
};

} // namespace rehearse
