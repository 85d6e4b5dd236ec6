#pragma once

#include "support/units.hpp"

#include <chrono>
#include <cstdint>

namespace rehearse {

// What one run may use, all its processes together.
struct Limits {
  std::chrono::milliseconds time = std::chrono::seconds(10);
  std::chrono::milliseconds wall = std::chrono::seconds(30);
  std::uint64_t memory = 512 * megabyte;
  std::uint64_t output = megabyte;
  std::uint64_t processes = 128;

  bool operator==(const Limits&) const = default;
};

} // namespace rehearse
