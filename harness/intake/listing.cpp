#include "intake/listing.hpp"

#include "intake/archive.hpp"
#include "intake/files.hpp"
#include "intake/names.hpp"
#include "support/encoding.hpp"
#include "support/file.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace rehearse {
namespace {

// Above a submission's limit, because a platform's own index can be larger.
constexpr std::uint64_t max_spooled_size = 128 * megabyte;

ListedFile marker_for(const std::string& folder) {
  return {.path = fmt::format("{}/{}", folder, folder_marker)};
}

void list_folder(const fs::path& folder, const std::string& prefix, Listing& listing) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string path = prefix + entry.path().filename().string();
    if (is_clutter(path)) {
      continue;
    }
    if (entry.is_symlink() || !entry.is_directory()) {
      listing.push_back(list_file(entry.path()));
      listing.back().path = path;
      continue;
    }
    const std::size_t before = listing.size();
    try {
      list_folder(entry.path(), path + "/", listing);
    } catch (const fs::filesystem_error& error) {
      listing.push_back({.path = path + "/", .fault = "cannot be read: " + error.code().message()});
    }
    if (listing.size() == before) {
      listing.push_back(marker_for(path));
    }
  }
}

std::shared_ptr<const Fd> make_spool(const fs::path& scratch) {
  std::string name = scratch / ".spool-XXXXXX";
  auto spool = std::make_shared<const Fd>(mkostemp(name.data(), O_CLOEXEC));
  if (!*spool) {
    throw_errno("cannot write in " + scratch.string());
  }
  unlink(name.c_str());
  return spool;
}

void copy_to_spool(ArchiveReader& reader, ListedFile& file) {
  file.offset = static_cast<std::uint64_t>(lseek(file.spool->get(), 0, SEEK_CUR));
  try {
    reader.read([&](std::string_view piece) {
      file.size += piece.size();
      if (file.size > max_spooled_size) {
        throw Refusal("it is too large");
      }
      if (!write_all(file.spool->get(), piece)) {
        throw_errno("cannot unpack " + file.path);
      }
    });
  } catch (const Refusal& refusal) {
    // If the whole archive is damaged, the next entry will say so.
    file.fault = fmt::format("cannot be read: {}", refusal.what());
  }
}

[[noreturn]] void fail_on_code_page(const fs::path& archive, const ArchiveEntry& entry) {
  throw Error(fmt::format(
      "the names in {} are not UTF-8, and it does not say their code page. In {}, a / may end a "
      "folder's name, or be half of a Japanese or Chinese character.\nUnpack it with the right "
      "encoding, as on the computer that made it, and grade the folder.",
      archive.string(), visible(entry.raw_path)));
}

// It leaves the paths undecoded, as list_folder does.
Listing list_archive(const fs::path& archive, const fs::path& scratch) {
  const std::shared_ptr<const Fd> spool = make_spool(scratch);
  ArchiveReader reader(archive);
  Listing listing;
  while (const std::optional<ArchiveEntry> entry = reader.next()) {
    if (entry->path.empty() || is_clutter(entry->path)) {
      continue;
    }
    if (entry->is_doubtful) {
      fail_on_code_page(archive, *entry);
    }
    if (entry->folder && entry->fault.empty()) {
      listing.push_back(marker_for(entry->raw_path));
      continue;
    }
    ListedFile file{.path = entry->raw_path,
                    .executable = entry->executable,
                    .fault = entry->fault,
                    .spool = spool};
    if (entry->size > max_spooled_size) {
      file.size = entry->size;
    } else if (file.fault.empty()) {
      copy_to_spool(reader, file);
    }
    listing.push_back(std::move(file));
  }
  return listing;
}

} // namespace

std::string ListedFile::read() const {
  if (!fault.empty()) {
    throw Refusal(fmt::format("{} {}", path, fault));
  }
  if (size > max_spooled_size) {
    throw Refusal(fmt::format("{} is larger than {}", path, format_size(max_spooled_size)));
  }
  if (!location.empty()) {
    try {
      return read_file(location, max_spooled_size);
    } catch (const Error& error) {
      throw Refusal(error.what());
    }
  }
  std::string contents(size, '\0');
  if (size > 0 && pread(spool->get(), contents.data(), size, static_cast<off_t>(offset)) !=
                      static_cast<ssize_t>(size)) {
    throw_errno("cannot read " + path);
  }
  return contents;
}

ListedFile list_file(const fs::path& file) {
  ListedFile listed{.path = stray_bytes_to_utf8(file.filename().string()), .location = file};
  struct stat status {};
  if (lstat(file.c_str(), &status) != 0) {
    listed.fault = "cannot be read: " + describe_errno(errno);
  } else if (!S_ISREG(status.st_mode)) {
    listed.fault = S_ISLNK(status.st_mode) ? "is a link" : "is not an ordinary file";
  }
  listed.size = static_cast<std::uint64_t>(status.st_size);
  listed.executable = (status.st_mode & S_IXUSR) != 0;
  return listed;
}

Listing list_files(const fs::path& source, const fs::path& scratch) {
  Listing listing;
  try {
    if (fs::is_directory(fs::canonical(source))) {
      list_folder(source, "", listing);
    } else {
      listing = list_archive(source, scratch);
    }
  } catch (const fs::filesystem_error& error) {
    throw Error(fmt::format("cannot read {}: {}", source.string(), error.code().message()));
  }
  const VirtualEnvironments environments(mapped(listing, &ListedFile::path));
  std::erase_if(listing, [&](const ListedFile& file) { return environments.hold(file.path); });
  const Words paths = decode_paths(mapped(listing, &ListedFile::path));
  for (std::size_t index = 0; index < listing.size(); ++index) {
    listing[index].path = paths[index];
  }
  std::ranges::stable_sort(listing, {}, &ListedFile::path);
  return listing;
}

} // namespace rehearse
