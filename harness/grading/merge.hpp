#pragma once

#include "grading/grade.hpp"

#include <span>
#include <vector>

namespace rehearse {

struct MergeRequest {
  // The results folder of each shard, in any order.
  std::vector<fs::path> shards;
  fs::path out;
  // Empty for where the shards found it.
  fs::path suite;
};

// Makes one results folder, as if the class had been graded whole. Throws Error, before writing
// anything, unless each shard is there once, has finished, and had the same suite and class.
GradedClass merge_shards(const MergeRequest& request);

// The joining itself, of shards that are known to belong together.
void join_shards(std::span<const fs::path> shards, GradedClass& whole);

} // namespace rehearse
