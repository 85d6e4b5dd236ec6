#include "support/file.hpp"

#include "support/error.hpp"
#include "support/fd.hpp"
#include "support/units.hpp"

#include <fmt/core.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace rehearse {
namespace {

namespace fs = std::filesystem;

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
  const fs::path target = exists ? fs::canonical(path) : path;
  const fs::path aside = name_beside(target);
  const Fd file(open(aside.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666));
  const bool done = file && (!exists || fchmod(file.get(), old.st_mode & 07777) == 0) &&
                    write_all(file.get(), contents) && fdatasync(file.get()) == 0 &&
                    rename(aside.c_str(), target.c_str()) == 0;
  if (!done) {
    const int reason = errno;
    unlink(aside.c_str());
    throw Error(fmt::format("cannot write {}: {}", path.string(), describe_errno(reason)));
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
  std::error_code ignored;
  fs::remove_all(path_, ignored);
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
