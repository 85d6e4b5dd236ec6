#pragma once

// For tests only.

#include "support/file.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <string>
#include <string_view>
#include <vector>

namespace rehearse {

struct Entry {
  std::string path;
  // A link's are its target.
  std::string contents;
  bool is_link = false;
};

using Entries = std::vector<Entry>;

// `format` is "zip", "7z" or "tgz". Names are stored as the bytes that they are.
inline std::string make_archive(const Entries& entries, std::string_view format = "zip") {
  const TemporaryDirectory folder;
  const fs::path file = folder.path() / ("archive." + std::string(format));
  archive* const writer = archive_write_new();
  if (format == "zip") {
    archive_write_set_format_zip(writer);
  } else if (format == "7z") {
    archive_write_set_format_7zip(writer);
  } else {
    archive_write_set_format_gnutar(writer);
    archive_write_add_filter_gzip(writer);
  }
  archive_write_open_filename(writer, file.c_str());
  for (const Entry& entry : entries) {
    archive_entry* const header = archive_entry_new();
    archive_entry_set_pathname(header, entry.path.c_str());
    archive_entry_set_mode(header, (entry.is_link ? AE_IFLNK : AE_IFREG) | 0644);
    if (entry.is_link) {
      archive_entry_set_symlink(header, entry.contents.c_str());
    } else {
      archive_entry_set_size(header, static_cast<la_int64_t>(entry.contents.size()));
    }
    archive_write_header(writer, header);
    archive_write_data(writer, entry.contents.data(), entry.is_link ? 0 : entry.contents.size());
    archive_entry_free(header);
  }
  archive_write_free(writer);
  return read_file(file);
}

} // namespace rehearse
