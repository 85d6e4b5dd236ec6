#pragma once

#include "support/fd.hpp"
#include "support/path.hpp"

#include <cstddef>
#include <limits>
#include <string>
#include <string_view>

namespace rehearse {

// Throws Error if the file cannot be read or holds more than `limit` bytes.
std::string read_file(const fs::path& path,
                      std::size_t limit = std::numeric_limits<std::size_t>::max());

// Writes aside and then renames, so the file is always either the old one or the new one, whole.
// An existing file keeps its permissions, and a link keeps pointing at it. What is not a regular
// file, such as /dev/stdout, is written to directly.
void write_file(const fs::path& path, std::string_view contents);

// Written aside piece by piece, and then put in place. Unless one is given, the name aside is
// always the same, so the next try clears away what a killed one left. Every member throws Error.
class StagedFile {
public:
  explicit StagedFile(const fs::path& path, const fs::path& aside = {});
  StagedFile(const StagedFile&) = delete;
  StagedFile& operator=(const StagedFile&) = delete;
  ~StagedFile();

  void set_permissions(unsigned mode) const;
  void write(std::string_view text) const;
  void sync() const;
  void commit() const;

private:
  void check(bool done) const;

  fs::path path_;
  fs::path aside_;
  Fd file_;
};

// A fresh directory, removed with all that it holds.
class TemporaryDirectory {
public:
  explicit TemporaryDirectory(const fs::path& parent = fs::temp_directory_path());
  TemporaryDirectory(const TemporaryDirectory&) = delete;
  TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;
  ~TemporaryDirectory();

  const fs::path& path() const { return path_; }

  // Writes a file below the directory, making the folders on the way, and returns its path.
  fs::path write(const fs::path& name, std::string_view contents) const;
  // Removes what it holds, even where a program has taken away its own rights.
  void clear() const;

private:
  fs::path path_;
};

} // namespace rehearse
