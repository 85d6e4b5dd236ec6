#pragma once

#include "support/list.hpp"
#include "support/path.hpp"

#include <cstddef>
#include <functional>
#include <span>
#include <string>

namespace rehearse {

// The user's Slurm jobs of one name. Going by name, and not by number, also finds those of a
// rehearse that was killed. Every member throws Error.
class SlurmJobs {
public:
  using Listener = std::function<void(std::size_t tasks_left)>;

  explicit SlurmJobs(std::string name) : name_(std::move(name)) {}

  // Submits the script as an array with these task numbers, which are sorted. Returns its id.
  std::string submit(const fs::path& script, std::span<const std::size_t> tasks,
                     const Words& options) const;

  // Returns when none is queued or running. If we are interrupted, cancels them.
  void wait(const Listener& listener) const;

private:
  std::string name_;
};

} // namespace rehearse
