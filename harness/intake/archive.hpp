#pragma once

#include "support/path.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct archive;

namespace rehearse {

struct ArchiveEntry {
  // UTF-8, with forward slashes and no "." parts. The ".." parts of a faulty entry stay.
  std::string path;
  // The same, in whatever encoding the archive has it.
  std::string raw_path;
  // A backslash that was taken to end a folder's name may be half of a character.
  bool is_doubtful = false;
  bool folder = false;
  bool executable = false;
  // As the archive claims it; 0 if it does not say.
  std::uint64_t size = 0;
  // Why it must not be unpacked, such as "is a link". Empty if it may be.
  std::string fault;
};

// Reads zip, tar, 7z and rar, whatever they are called. It never writes to the disk. Every member
// throws Refusal if the archive is damaged.
class ArchiveReader {
public:
  explicit ArchiveReader(const fs::path& file);
  // `bytes` must outlive the reader.
  ArchiveReader(std::string name, std::string_view bytes);

  std::optional<ArchiveEntry> next();

  // It is a compressed file, whose size is not known until all of it is read. Ask after next().
  bool is_one_file() const;

  // Hands over the current entry's contents piece by piece.
  void read(const std::function<void(std::string_view)>& take);

private:
  void start();
  [[noreturn]] void fail() const;

  std::string name_;
  std::unique_ptr<archive, int (*)(archive*)> archive_;
};

} // namespace rehearse
