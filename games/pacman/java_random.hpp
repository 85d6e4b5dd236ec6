#pragma once

#include <cstdint>

namespace pacman {

// The number sequence of java.util.Random, which the course's food generator draws from.
class JavaRandom {
public:
  explicit JavaRandom(std::int64_t seed);

  // Java 17's nextInt(origin, bound): from `origin` up to but not including a larger `bound`.
  int next_int(int origin, int bound);

private:
  std::uint32_t next_bits();

  std::uint64_t state_;
};

} // namespace pacman
