#pragma once

#include "transcript/case.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace rehearse {

// Loads the cases under these paths whose name or file holds `filter`, in either case. Throws Error
// that names every broken file, or says that there is no such case.
std::vector<Case> select_cases(std::span<const fs::path> paths, std::string_view filter = {},
                               std::size_t jobs = 1);

// One of several shares of the work, which together cover it exactly once.
struct Shard {
  // From 1 to `count`.
  std::size_t number = 1;
  std::size_t count = 1;

  bool operator==(const Shard&) const = default;
};

constexpr std::size_t most_shards = 10'000;

// Reads "K/N". Throws Error.
Shard parse_shard(std::string_view text);
std::string format_shard(const Shard& shard);

// Deals the cases out in turn, so that a folder of slow ones is spread over all the shards.
std::vector<Case> cases_of(const Shard& shard, std::vector<Case> cases);

} // namespace rehearse
