#pragma once

#include <cstddef>
#include <filesystem>
#include <limits>
#include <string>
#include <string_view>

namespace rehearse {

// Throws Error if the file cannot be read or holds more than `limit` bytes.
std::string read_file(const std::filesystem::path& path,
                      std::size_t limit = std::numeric_limits<std::size_t>::max());

// Writes aside and then renames, so the file is always either the old one or the new one, whole.
// An existing file keeps its permissions, and a link keeps pointing at it. What is not a regular
// file, such as /dev/stdout, is written to directly.
void write_file(const std::filesystem::path& path, std::string_view contents);

// A fresh directory, removed with all that it holds.
class TemporaryDirectory {
public:
  explicit TemporaryDirectory(
      const std::filesystem::path& parent = std::filesystem::temp_directory_path());
  TemporaryDirectory(const TemporaryDirectory&) = delete;
  TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;
  ~TemporaryDirectory();

  const std::filesystem::path& path() const { return path_; }

  // Writes a file below the directory, making the folders on the way, and returns its path.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view contents) const;

private:
  std::filesystem::path path_;
};

} // namespace rehearse
