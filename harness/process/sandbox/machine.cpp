#include "process/sandbox/machine.hpp"

#include "process/sandbox/protocol.hpp"
#include "process/sandbox/sandbox.hpp"

#include <fmt/format.h>

#include <array>

#include <sys/resource.h>

namespace rehearse {
namespace {

struct Need {
  decltype(RLIMIT_AS) resource;
  // As bash's `ulimit` has them.
  char option;
  rlim_t unit;
  std::string_view what;
  rlim_t least;
  // The sandbox's init gives each run exactly that much.
  bool is_fixed = false;
};

void lift(const Need& need) {
  rlimit limit{};
  getrlimit(need.resource, &limit);
  if (limit.rlim_max < need.least) {
    throw StartError(fmt::format("the limit on {} is too low for submissions, and would cost them "
                                 "marks: `ulimit -H -{}` is {}; grade from a shell or a job where "
                                 "it is {} or more",
                                 need.what, need.option, limit.rlim_max / need.unit,
                                 need.least / need.unit));
  }
  if (!need.is_fixed) {
    limit.rlim_cur = limit.rlim_max;
    setrlimit(need.resource, &limit);
  }
}

std::optional<fs::path> folder_with_less_than(std::uint64_t room) {
  // A run's own folder is in the first, and compilers write in the second.
  for (const fs::path& folder : {fs::temp_directory_path(), fs::path("/tmp")}) {
    std::error_code unknown;
    if (fs::space(folder, unknown).available < room) {
      return folder;
    }
  }
  return std::nullopt;
}

} // namespace

void lift_inherited_limits(std::chrono::seconds longest) {
  // Runtimes reserve gigabytes that they never touch, and start dozens of threads.
  constexpr rlim_t reserved = 8 * gigabyte;
  constexpr rlim_t tasks = 1024;
  const std::array needs{
      Need{RLIMIT_NOFILE, 'n', 1, "open files", protocol::open_files, true},
      Need{RLIMIT_STACK, 's', kilobyte, "the stack", protocol::stack_size, true},
      Need{RLIMIT_AS, 'v', kilobyte, "address space", reserved},
      Need{RLIMIT_DATA, 'd', kilobyte, "the data segment", reserved},
      Need{RLIMIT_NPROC, 'u', 1, "processes", tasks},
      Need{RLIMIT_FSIZE, 'f', kilobyte, "a file's size", sandbox_disk_size},
      Need{RLIMIT_CPU, 't', 1, "CPU time", static_cast<rlim_t>(longest.count())}};
  std::ranges::for_each(needs, lift);
}

void require_room_for_a_run() {
  if (const std::optional<fs::path> folder = folder_with_less_than(sandbox_disk_size)) {
    throw StartError(fmt::format("{} is too full: a submission may need {} there; free some "
                                 "space, or set TMPDIR to a folder that has it",
                                 folder->string(), format_size(sandbox_disk_size)));
  }
}

std::optional<Ending> fault_of_full_disk() {
  const std::optional<fs::path> folder = folder_with_less_than(megabyte);
  if (!folder) {
    return std::nullopt;
  }
  return Ending{
      .kind = Ending::Kind::fault,
      .reason = fmt::format("the disk of {} filled up during a run; free some space, and try again",
                            folder->string())};
}

} // namespace rehearse
