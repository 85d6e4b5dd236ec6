#pragma once

#include "support/fd.hpp"
#include "support/path.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace rehearse {

// A file of a folder or an archive, whose contents are not in memory.
struct ListedFile {
  // Relative. An empty folder is listed as its `folder_marker`.
  std::string path;
  std::uint64_t size = 0;
  bool executable = false;
  // Why it must not be read, such as "is a link". Empty if it may be.
  std::string fault;

  // The contents are a file on the disk, or else a stretch of `spool`.
  std::string location;
  std::shared_ptr<const Fd> spool;
  std::uint64_t offset = 0;

  // Throws Refusal.
  std::string read() const;
};

using Listing = std::vector<ListedFile>;

// All the files below a folder or in an archive but for clutter, sorted by path. Links are not
// followed. An archive is copied to a nameless file in `scratch`, so that nothing is left there
// however we end. Throws Error.
Listing list_files(const fs::path& source, const fs::path& scratch);

// One file that stands alone.
ListedFile list_file(const fs::path& file);

} // namespace rehearse
