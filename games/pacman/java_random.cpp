#include "pacman/java_random.hpp"

#include <bit>

namespace pacman {
namespace {

constexpr std::uint64_t multiplier = 0x5DEECE66D;
constexpr std::uint64_t increment = 0xB;
constexpr std::uint64_t state_mask = (std::uint64_t{1} << 48) - 1;

} // namespace

JavaRandom::JavaRandom(std::int64_t seed)
    : state_((static_cast<std::uint64_t>(seed) ^ multiplier) & state_mask) {}

int JavaRandom::next_int(int origin, int bound) {
  const auto range = static_cast<std::uint32_t>(bound - origin);
  // Here it differs from origin + nextInt(range), which would take the high bits.
  if (std::has_single_bit(range)) {
    return origin + static_cast<int>(next_bits() & (range - 1));
  }
  // A draw in the last, incomplete stretch of `range` values would favour the low ones.
  constexpr std::uint32_t draws = std::uint32_t{1} << 31;
  const std::uint32_t fair_draws = draws - draws % range;
  std::uint32_t draw = next_bits() >> 1;
  while (draw >= fair_draws) {
    draw = next_bits() >> 1;
  }
  return origin + static_cast<int>(draw % range);
}

std::uint32_t JavaRandom::next_bits() {
  state_ = (state_ * multiplier + increment) & state_mask;
  return static_cast<std::uint32_t>(state_ >> 16);
}

} // namespace pacman
