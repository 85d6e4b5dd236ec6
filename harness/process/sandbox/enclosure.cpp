#include "process/sandbox/enclosure.hpp"

#include "process/procfs.hpp"
#include "process/sandbox/machine.hpp"
#include "process/sandbox/protocol.hpp"
#include "process/sandbox/sandbox.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include <sys/statvfs.h>
#include <unistd.h>

namespace rehearse {
namespace {

// An empty file takes no space on the disk, but about a kilobyte of the kernel's memory.
constexpr std::uint64_t most_files = 50'000;

std::optional<int> number_after(std::string_view line, std::string_view word) {
  const auto number =
      line.starts_with(word) ? parse_integer(line.substr(word.size())) : std::nullopt;
  return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

} // namespace

Enclosure::Enclosure(std::shared_ptr<const TemporaryDirectory> place, std::string_view filter,
                     bool keeps_files)
    : filter_(filter), directory_(std::move(place)), keeps_files_(keeps_files) {
  set_nonblocking(report_.read_end.get());
  if (directory_) {
    directory_->clear();
    require_room_for_a_run();
  }
}

bool Enclosure::ask_to_stop(pid_t supervisor) const {
  if (!keeps_files_) {
    return false;
  }
  const std::vector<pid_t> init =
      directory_ ? std::vector{supervisor} : procfs::children_of(supervisor, supervisor);
  return !init.empty() && kill(init.front(), protocol::stop_signal) == 0;
}

bool Enclosure::has_overflowed(pid_t supervisor) const {
  return std::ranges::any_of(procfs::children_of(supervisor, supervisor), [](pid_t init) {
    const std::string path = procfs::path_of(init, fmt::format("root{}", sandbox_disk));
    struct statvfs disk {};
    return statvfs(path.c_str(), &disk) == 0 &&
           (disk.f_files - disk.f_ffree > most_files ||
            (disk.f_blocks - disk.f_bfree) * disk.f_frsize > sandbox_disk_size);
  });
}

Ending Enclosure::ending(const Ending& own, std::string_view output) const {
  if (const std::optional<Ending> fault = directory_ ? fault_of_full_disk() : std::nullopt) {
    return *fault;
  }
  std::array<char, 4096> buffer;
  const ssize_t size = read(report_.read_end.get(), buffer.data(), buffer.size());
  const auto lines = split_lines({buffer.data(), static_cast<std::size_t>(std::max(size, 0L))});
  if (lines.empty() || lines.front() != protocol::started) {
    const std::string_view reason =
        lines.empty() ? trim(head(output, 500)) : lines.front().substr(protocol::fault.size());
    return {.kind = Ending::Kind::fault,
            .reason = (directory_ ? "" : "the sandbox failed: ") + visible(reason)};
  }
  if (lines.back() == protocol::crowded) {
    return {Ending::Kind::process_limit};
  }
  if (lines.back() == protocol::overflowed) {
    return {.kind = Ending::Kind::memory_limit,
            .reason = fmt::format("The program left more than {} of files.",
                                  format_size(sandbox_disk_size / 2))};
  }
  if (const std::optional<int> signal = number_after(lines.back(), protocol::signalled)) {
    return {Ending::Kind::signalled, *signal};
  }
  if (const std::optional<int> status = number_after(lines.back(), protocol::exited)) {
    return {Ending::Kind::exited, *status};
  }
  return own;
}

} // namespace rehearse
