#include "process/usage.hpp"

#include "process/procfs.hpp"

namespace rehearse {
namespace {

// Counts a page that several processes share only once, but is slow for a large process.
std::optional<std::uint64_t> proportional_memory(pid_t process) {
  const std::string rollup = procfs::read(procfs::path_of(process, "smaps_rollup")).value_or("");
  return parse_size(procfs::field(rollup, "Pss"));
}

std::optional<procfs::Stat> stat_of(pid_t process) {
  return procfs::parse_stat(procfs::read(procfs::path_of(process, "stat")));
}

} // namespace

Usage measure_usage(pid_t root, const Limits& limits) {
  // Zombies count for nothing, so we look well past the limit; but a flood of them counts.
  const std::size_t most = limits.processes * 8;
  const std::vector<pid_t> tree = procfs::tree_of(root, most);
  Usage usage;
  for (const pid_t process : tree) {
    if (const std::optional<procfs::Stat> stat = stat_of(process)) {
      usage.user_time += stat->user_time;
      usage.system_time += stat->system_time;
      usage.memory += stat->resident_bytes;
      usage.processes += stat->state != 'Z' || tree.size() > most ? 1 : 0;
    }
  }
  if (usage.memory > limits.memory && tree.size() > 1) {
    usage.memory = 0;
    for (const pid_t process : tree) {
      const std::optional<std::uint64_t> share = proportional_memory(process);
      usage.memory += share ? *share : stat_of(process).value_or(procfs::Stat{}).resident_bytes;
    }
  }
  return usage;
}

} // namespace rehearse
