#pragma once

#include "process/launch.hpp"
#include "process/sandbox/bundle.hpp"
#include "process/sandbox/view.hpp"
#include "support/file.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace rehearse {

// All that one run can write, its own files included. No file can be larger than half of it.
constexpr std::uint64_t sandbox_disk_size = 128 * megabyte;

struct SandboxOptions {
  // If false, a run still gets a fresh copy and its limits, but nothing keeps it in.
  bool isolated = true;
  // As for HostView.
  std::vector<fs::path> mounted;
  std::vector<fs::path> hidden;
  // If not isolated: whom root runs the programs as. 0 leaves them our own rights.
  uid_t user = 0;
};

// Runs programs that are not trusted, each among a private copy of its files.
class Sandbox {
public:
  // Tries it out, and throws Error with the reason if this machine cannot give one.
  explicit Sandbox(const SandboxOptions& options);

  // The same for two sandboxes only if they show the same, and give the same rights.
  const std::string& description() const { return description_; }

  // Where a run finds the program of this name.
  std::optional<std::string> find_tool(const std::string& name) const;
  // Whether it is there for us, but not for a run.
  bool hides(const fs::path& path) const;
  // Behind make or a shell, a missing compiler or interpreter looks like any other failure. Throws
  // Error if that is what `command` printed. A student's own misspelt command stays theirs.
  void blame_missing_tools(const Words& command, std::string_view output) const;

  const std::string& search_path() const { return search_path_; }

  // Where runs that follow one another have their files, so that it is the same path for them all.
  struct Place {
    // As they see it.
    fs::path folder;
    // Only if not isolated.
    std::shared_ptr<const TemporaryDirectory> on_host;
    // Files keep their times and permissions from one run to the next.
    bool carries_times = false;
  };
  Place new_place() const;

  // Makes a launch that runs `inner` inside, in a folder that holds the bundle `files`. The
  // environment of `inner` goes on top of a small fixed one. Unless the command meets a limit, its
  // folder is then bundled into `products`, if given. The files must outlive the run. The
  // `directory` of `inner` is relative to that folder. Throws StartError.
  Launch enclose(Launch inner, const MemoryFile& files, const MemoryFile* products,
                 const Place& place) const;
  Launch enclose(Launch inner, const MemoryFile& files,
                 const MemoryFile* products = nullptr) const {
    return enclose(std::move(inner), files, products, new_place());
  }

private:
  void try_out();
  Words bubblewrap_command() const;

  uid_t user_;
  std::string description_;
  // Absent if not isolated.
  std::optional<HostView> view_;
  std::string bubblewrap_;
  Words view_arguments_;
  std::string search_path_;
  // Only if not isolated.
  std::unique_ptr<TemporaryDirectory> stand_ins_;
  std::string filter_;
  bool sizes_tmpfs_ = true;
};

} // namespace rehearse
