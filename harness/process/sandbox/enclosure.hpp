#pragma once

#include "process/launch.hpp"
#include "process/sandbox/bundle.hpp"
#include "support/fd.hpp"
#include "support/file.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace rehearse {

// Where the one writable file system is, inside. No host has a folder of this name.
constexpr std::string_view sandbox_disk = "/rehearse-sandbox";

// Our side of one sandboxed run.
class Enclosure : public Supervisor {
public:
  // `place` is null if the run is isolated. It is emptied.
  Enclosure(std::shared_ptr<const TemporaryDirectory> place, std::string_view filter,
            bool keeps_files);

  int report_fd() const { return report_.write_end.get(); }
  int filter_fd() const { return filter_.fd(); }

  // Our init, and bubblewrap above it.
  std::size_t processes() const override { return directory_ ? 1 : 2; }
  bool has_overflowed(pid_t supervisor) const override;
  bool ask_to_stop(pid_t supervisor) const override;
  Ending ending(const Ending& own, std::string_view output) const override;

private:
  Pipe report_ = make_pipe();
  // One for each run, because reading it moves its offset.
  MemoryFile filter_;
  // Only without isolation.
  std::shared_ptr<const TemporaryDirectory> directory_;
  bool keeps_files_;
};

} // namespace rehearse
