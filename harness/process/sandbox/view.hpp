#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace rehearse {

// What a sandbox sees of the host, all of it read-only: the system's programs and libraries.
class HostView {
public:
  // `mounted` folders are shown too. `hidden` paths are covered up if they lie inside what is
  // shown. Throws Error.
  HostView(const std::vector<std::filesystem::path>& mounted,
           const std::vector<std::filesystem::path>& hidden);

  std::vector<std::string> bubblewrap_arguments() const;

  // Where a program on our PATH is found inside, skipping those that are out of sight.
  std::optional<std::string> find_tool(const std::string& name) const;

  // The PATH for inside.
  std::string search_path() const;

private:
  bool shows(const std::filesystem::path& path) const;

  std::vector<std::filesystem::path> shown_;
  std::vector<std::filesystem::path> covered_;
};

// The folders of our own PATH that are absolute.
std::vector<std::filesystem::path> search_folders();

bool is_executable_file(const std::filesystem::path& path);

// Whether `path` is `folder` or lies below it. Both must be canonical.
bool lies_in(const std::filesystem::path& path, const std::filesystem::path& folder);

} // namespace rehearse
