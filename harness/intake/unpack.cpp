#include "intake/unpack.hpp"

#include "intake/archive.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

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

void check_name(std::string_view path) {
  const auto parts = split(path, '/');
  if (path.size() > max_path_length ||
      std::ranges::any_of(parts, [](std::string_view part) { return part.size() > NAME_MAX; })) {
    throw Refusal(fmt::format("the name {}... is too long", head(path, 60)));
  }
  const auto is_odd = [](std::string_view part) {
    return part.empty() || part == "." || part == ".." || contains(part, {"\0", 1});
  };
  if (std::ranges::any_of(parts, is_odd)) {
    throw Refusal(fmt::format("{} points outside the submission", path));
  }
}

Files read_archive(const std::string& name, std::string_view bytes, Allowance& allowance) {
  Files files;
  ArchiveReader reader(name, bytes);
  while (const std::optional<ArchiveEntry> entry = reader.next()) {
    const bool skipped = is_clutter(entry->path) && !contains(entry->fault, "outside");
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

bool holds_folder(const Files& files, const std::string& folder) {
  const auto next = files.lower_bound(folder);
  return next != files.end() && next->first.starts_with(folder);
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

void unpack_level(Files& files, int depth, Allowance& allowance, Repairs& repairs) {
  keep_last_archives(files, repairs);
  Words archives;
  for (const auto& [path, file] : files) {
    if (is_archive(path)) {
      archives.push_back(path);
    }
  }
  for (const std::string& archive : archives) {
    if (depth == max_archive_depth) {
      throw Refusal(fmt::format("{} is nested past the limit of {} archives", archive, depth));
    }
    Files contents = read_archive(archive, files.extract(archive).mapped().contents, allowance);
    repairs.push_back(fmt::format("Unpacked {}.", archive));
    unpack_level(contents, depth + 1, allowance, repairs);
    const std::string destination = destination_of(archive, contents, files);
    for (auto& [path, file] : contents) {
      files[destination + path] = std::move(file);
    }
  }
}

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
  Allowance allowance;
  for (const auto& [path, file] : files) {
    allowance.add_file();
    allowance.add_bytes(file.contents.size(), path);
  }
  unpack_level(files, 0, allowance, repairs);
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
