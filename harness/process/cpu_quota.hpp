#pragma once

#include "support/path.hpp"

#include <optional>
#include <string_view>

namespace rehearse {

// How many processors' worth of time the tightest of a process's control groups allows, in either
// version. `groups` is the text of /proc/PID/cgroup, and `mounted` is usually /sys/fs/cgroup.
std::optional<double> cpu_quota(std::string_view groups, const fs::path& mounted);

} // namespace rehearse
