#pragma once

#include "language/command.hpp"
#include "recording/recording.hpp"
#include "support/fd.hpp"

#include <map>
#include <set>

namespace rehearse {

// Notices which files a command reads and writes in its directory, from now on. The kernel tells
// only after a file has changed, so this first keeps a copy of as many as it reasonably can.
class FileWatch {
public:
  explicit FileWatch(Command command);

  // Gives the run the files that it found, as they were, and those that it left. Returns a warning
  // for each that had to be left out.
  Words add_to(Recording& recording) const;

private:
  struct Sighting {
    std::uint64_t size = 0;
    fs::file_time_type changed;
    bool operator==(const Sighting&) const = default;
  };
  struct Listing {
    // By their paths from the directory. A folder's is empty or ends in a slash, and the nearest
    // are first.
    std::map<std::string, Sighting> files;
    Words folders;
  };

  Listing list() const;
  bool is_data(const std::string& path) const;
  std::set<std::string> opened() const;
  bool has_changed(const std::string& path, const Listing& after) const;
  Words used_files(const Listing& after) const;
  std::optional<std::string> as_it_was(const std::string& path, const Listing& after,
                                       std::uint64_t room) const;

  Command command_;
  Listing before_;
  std::map<std::string, std::string> copies_;
  Fd events_;
  std::map<int, std::string> watched_;
};

} // namespace rehearse
