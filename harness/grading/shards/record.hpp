#pragma once

#include "grading/effort.hpp"
#include "suite/shard.hpp"

#include <string>
#include <vector>

namespace rehearse {

// What a shard's results folder says of itself, so that shards can be checked and joined.
struct ShardRecord {
  Shard shard;
  // Absolute.
  std::string suite_path;
  // As share.hpp has them.
  std::string suite_digest;
  std::string class_digest;
  std::string work_digest;
  // Of the whole download.
  std::string platform;
  std::vector<std::string> unplaced;
  GradingEffort effort;
  // Submissions that a fault left ungraded, which another try may mend. Not those refused.
  std::size_t faults = 0;
};

} // namespace rehearse
