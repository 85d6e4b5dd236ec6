#include "report/class/staged_file.hpp"

#include "support/error.hpp"

#include <cstdio>

#include <fcntl.h>
#include <unistd.h>

namespace rehearse {

StagedFile::StagedFile(const std::filesystem::path& path)
    : path_(path), aside_(path.parent_path() / ("." + path.filename().string() + ".partial")),
      file_(open(aside_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666)) {
  check(static_cast<bool>(file_));
}

StagedFile::~StagedFile() {
  unlink(aside_.c_str());
}

void StagedFile::write(std::string_view text) const {
  check(write_all(file_.get(), text));
}

void StagedFile::sync() const {
  check(fdatasync(file_.get()) == 0);
}

void StagedFile::commit() const {
  check(rename(aside_.c_str(), path_.c_str()) == 0);
}

void StagedFile::check(bool done) const {
  if (!done) {
    throw_errno("cannot write " + path_.string());
  }
}

void replace_file(const std::filesystem::path& path, std::string_view contents) {
  const StagedFile file(path);
  file.write(contents);
  file.commit();
}

} // namespace rehearse
