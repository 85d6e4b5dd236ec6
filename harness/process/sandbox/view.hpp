#pragma once

#include "support/list.hpp"
#include "support/path.hpp"

#include <optional>
#include <string>
#include <vector>

namespace rehearse {

// What a sandbox sees of the host, all of it read-only: the system's programs and libraries.
class HostView {
public:
  // `mounted` folders are shown too. `hidden` paths are covered up if they lie inside what is
  // shown. Throws Error.
  HostView(const std::vector<fs::path>& mounted, const std::vector<fs::path>& hidden);

  Words bubblewrap_arguments() const;

  // Where a program on our PATH is found inside, skipping those that are out of sight.
  std::optional<std::string> find_tool(const std::string& name) const;

  // The PATH for inside.
  std::string search_path() const;

  // The path must be canonical.
  bool shows(const fs::path& path) const;

private:
  std::vector<fs::path> shown_;
  std::vector<fs::path> covered_;
};

} // namespace rehearse
