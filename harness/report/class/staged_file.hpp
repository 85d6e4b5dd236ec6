#pragma once

#include "support/fd.hpp"

#include <filesystem>
#include <string_view>

namespace rehearse {

// Written aside piece by piece, and then put in place. The name aside is always the same, so the
// next grading clears away what a killed one left. Every member throws Error.
class StagedFile {
public:
  explicit StagedFile(const std::filesystem::path& path);
  StagedFile(const StagedFile&) = delete;
  StagedFile& operator=(const StagedFile&) = delete;
  ~StagedFile();

  void write(std::string_view text) const;
  void sync() const;
  void commit() const;

private:
  void check(bool done) const;

  std::filesystem::path path_;
  std::filesystem::path aside_;
  Fd file_;
};

// Unlike write_file, it does not wait for the disk: a class has thousands of such files, and every
// grading writes them anew.
void replace_file(const std::filesystem::path& path, std::string_view contents);

} // namespace rehearse
