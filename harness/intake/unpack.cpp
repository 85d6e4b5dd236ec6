#include "intake/unpack.hpp"

#include "intake/archive.hpp"
#include "language/language.hpp"
#include "language/mentions.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <climits>

namespace rehearse {
namespace {

// Clutter is not kept, but it still takes time to get past.
constexpr std::uint64_t max_clutter_size = 512 * megabyte;
constexpr std::size_t max_archive_entries = 100'000;
constexpr std::size_t max_path_length = 1024;

// What a submission has used of its limits.
class Allowance {
public:
  void add_file() {
    if (++files_ > max_submission_files) {
      throw Refusal(fmt::format("it has more than the limit of {} files", max_submission_files));
    }
  }

  void add_bytes(std::uint64_t count, std::string_view path) {
    if (count > max_submission_size - bytes_) {
      throw Refusal(
          fmt::format("{} takes it past the limit of {}", path, format_size(max_submission_size)));
    }
    bytes_ += count;
  }

  void add_entry(std::uint64_t skipped_bytes) {
    if (++entries_ > max_archive_entries || skipped_bytes > max_clutter_size - skipped_) {
      throw Refusal(fmt::format("its archives pass the limit of {} entries or {} of clutter",
                                max_archive_entries, format_size(max_clutter_size)));
    }
    skipped_ += skipped_bytes;
  }

private:
  std::size_t files_ = 0;
  std::size_t entries_ = 0;
  std::uint64_t bytes_ = 0;
  std::uint64_t skipped_ = 0;
};

bool is_too_long(std::string_view path) {
  return path.size() > max_path_length ||
         std::ranges::any_of(split(path, '/'), [](auto part) { return part.size() > NAME_MAX; });
}

bool points_outside(std::string_view path) {
  return std::ranges::any_of(split(path, '/'), [](std::string_view part) {
    return part.empty() || part == "." || part == ".." || contains(part, {"\0", 1});
  });
}

void check_name(std::string_view path) {
  if (is_too_long(path)) {
    throw Refusal(fmt::format("the name {}... is too long", head(path, 60)));
  }
  if (points_outside(path)) {
    throw Refusal(fmt::format("{} points outside the submission", path));
  }
}

// As far as it can be read. Unpacking says what is wrong with the rest.
Words paths_in_archive(const std::string& name, std::string_view bytes, Allowance& allowance) {
  Words paths;
  try {
    ArchiveReader reader(name, bytes);
    while (const std::optional<ArchiveEntry> entry = reader.next()) {
      paths.push_back(entry->path);
      allowance.add_entry(entry->size);
      if (reader.is_one_file()) {
        break;
      }
    }
  } catch (const Refusal&) {
    return paths;
  }
  return paths;
}

Files read_archive(const std::string& name, std::string_view bytes, const Words& paths,
                   Allowance& allowance) {
  const VirtualEnvironments environments(paths);
  Files files;
  ArchiveReader reader(name, bytes);
  while (const std::optional<ArchiveEntry> entry = reader.next()) {
    const bool skipped = (is_clutter(entry->path) || environments.hold(entry->path)) &&
                         !contains(entry->fault, "outside");
    allowance.add_entry(skipped || entry->folder ? entry->size : 0);
    if (skipped || (entry->folder && entry->path.empty())) {
      continue;
    }
    if (!entry->fault.empty()) {
      throw Refusal(fmt::format("{} in {} {}", entry->path, name, entry->fault));
    }
    check_name(entry->path);
    allowance.add_file();
    if (entry->folder) {
      files.try_emplace(fmt::format("{}/{}", entry->path, folder_marker));
      continue;
    }
    SubmittedFile& file = files[entry->path] = {.executable = entry->executable};
    reader.read([&](std::string_view piece) {
      allowance.add_bytes(piece.size(), name);
      file.contents += piece;
    });
  }
  return files;
}

// Beside the archive, unless that would replace a file.
std::string destination_of(const std::string& archive, const Files& contents, const Files& files) {
  std::string folder(folder_of(archive));
  const auto is_taken = [&](const auto& file) {
    return !is_folder_marker(file.first) && files.contains(folder + file.first);
  };
  while (std::ranges::any_of(contents, is_taken)) {
    folder += fmt::format("{}.unpacked/", file_name_of(archive));
  }
  return folder;
}

// By its libraries, or by a name that it gives.
bool code_reads_archives(const Files& files) {
  static const RE2 library(R"(\b(?:gzip|zipfile|tarfile|bz2|lzma|zlib|util\.zip|gzopen)\b)",
                           RE2::Latin1);
  return std::ranges::any_of(files, [](const Files::value_type& file) {
    const Language* const language = language_of(file.first);
    const std::string& source = file.second.contents;
    return language != nullptr && (RE2::PartialMatch(code_only(source, *language), library) ||
                                   std::ranges::any_of(strings_in(source), is_archive));
  });
}

class Unpacker {
public:
  Unpacker(const Files& files, Repairs& repairs) : repairs_(repairs) {
    for (const auto& [path, file] : files) {
      allowance_.add_file();
      allowance_.add_bytes(file.contents.size(), path);
    }
  }

  // An archive is data if the code beside it reads archives, and then it stays. Those with code in
  // them are unpacked all the same, and first, since that code may read the others.
  void unpack_all(Files& files, int depth) {
    if (std::ranges::none_of(files, is_archive, &Files::value_type::first)) {
      return;
    }
    const bool is_read = code_reads_archives(files);
    if (!is_read) {
      keep_last_archives(files, repairs_);
    }
    std::map<std::string, Words> without_code;
    for (auto& [archive, paths] : archives_among(files)) {
      if (std::ranges::any_of(paths, is_code) || std::ranges::any_of(paths, is_archive)) {
        unpack(files, archive, paths, depth, is_read);
      } else {
        without_code[archive] = std::move(paths);
      }
    }
    if (!without_code.empty() && !code_reads_archives(files)) {
      for (const auto& [archive, paths] : without_code) {
        unpack(files, archive, paths, depth, false);
      }
    }
  }

private:
  // Each with the paths in it.
  std::map<std::string, Words> archives_among(const Files& files) {
    std::map<std::string, Words> archives;
    for (const auto& [path, file] : files) {
      if (is_archive(path)) {
        archives[path] = paths_in_archive(path, file.contents, listing_allowance_);
      }
    }
    return archives;
  }

  void unpack(Files& files, const std::string& archive, const Words& paths, int depth, bool keep) {
    if (depth == max_archive_depth) {
      throw Refusal(fmt::format("{} is nested past the limit of {} archives", archive, depth));
    }
    Files contents = read_archive(archive, files.at(archive).contents, paths, allowance_);
    if (!keep) {
      files.erase(archive);
    }
    repairs_.push_back(fmt::format("Unpacked {}.", archive));
    unpack_all(contents, depth + 1);
    const std::string destination = destination_of(archive, contents, files);
    for (auto& [path, file] : contents) {
      files[destination + path] = std::move(file);
    }
  }

  Repairs& repairs_;
  Allowance allowance_;
  Allowance listing_allowance_;
};

} // namespace

Files read_files(const Listing& listing) {
  Allowance allowance;
  for (const ListedFile& file : listing) {
    allowance.add_file();
    allowance.add_bytes(file.size, file.path);
  }
  Files files;
  for (const ListedFile& file : listing) {
    std::string contents = file.read();
    check_name(file.path);
    if (!is_clutter(file.path)) {
      files[file.path] = {std::move(contents), file.executable};
    }
  }
  return files;
}

void unpack_archives(Files& files, Repairs& repairs) {
  Unpacker(files, repairs).unpack_all(files, 0);
}

bool is_writable_name(std::string_view path) {
  return !is_too_long(path) && !points_outside(path);
}

bool holds_folder(const Files& files, const std::string& folder) {
  const auto next = files.lower_bound(folder);
  return next != files.end() && next->first.starts_with(folder);
}

void check_layout(Files& files) {
  for (auto file = files.begin(); file != files.end();) {
    const std::string path = file->first;
    check_name(path);
    if (holds_folder(files, path + "/")) {
      throw Refusal(fmt::format("{} is both a file and a folder", path));
    }
    ++file;
    if (is_folder_marker(path)) {
      auto marker = files.extract(path);
      if (contains(path, "/") && !holds_folder(files, std::string(folder_of(path)))) {
        files.insert(std::move(marker));
      }
    }
  }
}

} // namespace rehearse
