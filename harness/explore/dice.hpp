#pragma once

#include <cstdint>
#include <random>

namespace rehearse {

// Random numbers that depend on the seed alone. The standard's distributions are left out, since
// they differ from library to library.
class Dice {
public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  // For a run of its own, so that runs do not depend on the order in which threads get to them.
  Dice split() { return Dice(engine_()); }

  std::uint64_t below(std::uint64_t count) { return engine_() % count; }
  bool one_in(std::uint64_t count) { return below(count) == 0; }

  template <typename List>
  const auto& pick(const List& list) {
    return list[below(list.size())];
  }

private:
  std::mt19937_64 engine_;
};

} // namespace rehearse
