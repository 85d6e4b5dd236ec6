#pragma once

#include "transcript/case.hpp"

#include <chrono>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace rehearse {

// Decides, one run at a time, whether a program draws its secret from all of `covers`, with the
// axes independent. A program that draws evenly fails less than once in a million times; the sum is
// in docs/random-programs.md.
class Coverage {
public:
  enum class State { undecided, satisfied, failed };

  explicit Coverage(const Ranges& ranges);

  // The secret must lie in the ranges. `started` is since the Unix epoch.
  State add(const Captures& secret, std::chrono::milliseconds started);

  // Why it has failed, or what is still missing.
  std::string reason() const;

  bool seeded_by_clock() const;

  // Another run within the same second of the clock would probably tell nothing new.
  bool needs_new_second() const;

private:
  // Counted from the low end of each range.
  using Draw = std::vector<std::int64_t>;

  // Something computed from a draw that must take `needed` of its `size` equally likely values.
  struct Check {
    enum class Kind { axis, difference, sum, pair };
    Kind kind = Kind::axis;
    std::size_t first = 0;
    std::size_t second = 0;
    std::int64_t size = 0;
    std::int64_t needed = 0;
    std::set<std::int64_t> seen;

    bool satisfied() const { return std::ssize(seen) >= needed; }
  };

  void count(const Draw& draw);
  void compare_with_clock(std::chrono::milliseconds started);
  bool is_too_unlikely(const Check& check) const;
  bool is_fixed() const;
  bool is_explained_by_axes(const Check& check) const;
  std::string describe(const Check& check) const;

  std::vector<std::pair<std::string, Range>> axes_;
  // Starts with one for each axis, in their order.
  std::vector<Check> checks_;
  std::vector<std::pair<Draw, std::chrono::milliseconds>> runs_;
  // Runs whose secret was not that of the run before.
  std::size_t fresh_draws_ = 0;
  std::set<std::int64_t> seconds_;
  // Pairs of successive runs that lay within one second.
  std::size_t alike_in_a_second_ = 0;
  std::size_t unlike_in_a_second_ = 0;
};

} // namespace rehearse
