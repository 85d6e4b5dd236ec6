#pragma once

#include "grading/grade.hpp"
#include "grading/slurm.hpp"

#include <functional>
#include <string>

namespace rehearse {

struct ClusterOptions {
  std::size_t shards = 1;
  // Passed on as they are.
  Words sbatch_options;
  // Called with a line for the user.
  std::function<void(const std::string&)> tell;
  SlurmJobs::Listener progress;
};

// As grade_class, but as a Slurm job array whose tasks each grade a shard into out/shards. Submits
// only the shards that are not finished and current, waits, and joins them all. The nodes must see
// every path that we do. Throws Error, also if a shard does not finish.
GradedClass grade_on_cluster(const ClassRequest& request, const ClusterOptions& options);

} // namespace rehearse
