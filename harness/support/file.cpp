#include "support/file.hpp"

#include "support/error.hpp"
#include "support/units.hpp"

#include <fmt/format.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace rehearse {
namespace {

fs::path name_beside(const fs::path& target) {
  static std::atomic<unsigned> serial{0};
  return target.parent_path() / fmt::format(".partial-{}-{}", getpid(), serial++);
}

void write_in_place(const fs::path& path, std::string_view contents) {
  const Fd file(open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY));
  if (!file || !write_all(file.get(), contents)) {
    throw_errno("cannot write " + path.string());
  }
}

void empty_folder(const fs::path& folder) {
  std::error_code error;
  std::error_code ignored;
  fs::permissions(folder, fs::perms::owner_all, fs::perm_options::add, ignored);
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    std::error_code refusal;
    if (fs::remove_all(entry->path(), refusal);
        refusal && fs::is_directory(entry->symlink_status(ignored))) {
      empty_folder(entry->path());
      fs::remove(entry->path(), ignored);
    }
  }
}

} // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
  const Fd file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY));
  if (!file) {
    throw_errno("cannot read " + path.string());
  }
  std::string contents;
  std::array<char, 16384> buffer;
  while (true) {
    const ssize_t count = read(file.get(), buffer.data(), buffer.size());
    if (count == 0) {
      return contents;
    }
    if (count > 0) {
      contents.append(buffer.data(), static_cast<std::size_t>(count));
    } else if (errno != EINTR) {
      throw_errno("cannot read " + path.string());
    }
    if (contents.size() > limit) {
      throw Error(
          fmt::format("{} is larger than the limit of {}", path.string(), format_size(limit)));
    }
  }
}

void write_file(const fs::path& path, std::string_view contents) {
  struct stat old {};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    write_in_place(path, contents);
    return;
  }
  const fs::path target = exists && fs::is_symlink(path) ? fs::canonical(path) : path;
  const StagedFile file(target, name_beside(target));
  if (exists) {
    file.set_permissions(old.st_mode & 07777);
  }
  file.write(contents);
  file.sync();
  file.commit();
}

StagedFile::StagedFile(const fs::path& path, const fs::path& aside)
    : path_(path),
      aside_(aside.empty() ? path.parent_path() / ("." + path.filename().string() + ".partial")
                           : aside),
      file_(open(aside_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666)) {
  check(static_cast<bool>(file_));
}

void StagedFile::set_permissions(unsigned mode) const {
  check(fchmod(file_.get(), mode) == 0);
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

TemporaryDirectory::TemporaryDirectory(const fs::path& parent) {
  std::string name = parent / "rehearse-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw_errno("cannot make a directory in " + parent.string());
  }
  path_ = name;
}

TemporaryDirectory::~TemporaryDirectory() {
  clear();
  rmdir(path_.c_str());
}

void TemporaryDirectory::clear() const {
  empty_folder(path_);
}

fs::path TemporaryDirectory::write(const fs::path& name, std::string_view contents) const {
  fs::path path = path_ / name;
  fs::create_directories(path.parent_path());
  const Fd file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file || !write_all(file.get(), contents)) {
    throw_errno("cannot write " + path.string());
  }
  return path;
}

} // namespace rehearse
