#pragma once

#include "support/fd.hpp"

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

// Reads /proc. A process may end at any moment, so nothing here throws: what is gone is absent.
namespace rehearse::procfs {

// "/proc/PID/NAME" and "/proc/PID/task/TID/NAME".
std::string path_of(pid_t process, std::string_view name);
std::string path_of(pid_t process, pid_t thread, std::string_view name);

Fd open(const std::string& path);

// An open file gives the present state at each read, at a fraction of the cost of opening it.
std::optional<std::string> read(const Fd& file);
std::optional<std::string> read(const std::string& path);

// The value of a line "KEY: value", as in the status file. Empty if there is none.
std::string_view field(std::string_view text, std::string_view key);

struct Stat {
  char state = '?';
  pid_t parent = 0;
  // Both include the children that it has waited for.
  std::chrono::milliseconds user_time{0};
  std::chrono::milliseconds system_time{0};
  std::uint64_t resident_bytes = 0;
};

std::optional<Stat> parse_stat(const std::optional<std::string>& text);

std::vector<pid_t> threads_of(pid_t process);
std::vector<pid_t> children_of(pid_t process, pid_t thread);

// The process and all below it, parents first. Stops growing once it has more than `limit`.
std::vector<pid_t> tree_of(pid_t root, std::size_t limit);

} // namespace rehearse::procfs
