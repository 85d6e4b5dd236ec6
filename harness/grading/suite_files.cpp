#include "grading/suite_files.hpp"

#include "process/sandbox/view.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

namespace rehearse {
namespace {

namespace fs = std::filesystem;

bool is_of_the_system(const fs::path& path) {
  return path.parent_path() == "/bin" || path.parent_path() == "/usr/bin" ||
         lies_in(path, "/usr/lib") || lies_in(path, "/usr/share/java") || lies_in(path, "/dev");
}

} // namespace

fs::path whole_path(const fs::path& path) {
  const fs::path whole = fs::absolute(path).lexically_normal();
  return whole.has_filename() ? whole : whole.parent_path();
}

PathSet whole_paths(std::span<const fs::path> paths) {
  PathSet whole;
  for (const fs::path& path : paths) {
    whole.insert(whole_path(path));
  }
  return whole;
}

bool is_there(const fs::path& path) {
  std::error_code unknown;
  return fs::exists(path, unknown);
}

PathSet files_named_by(const std::optional<Command>& command) {
  PathSet files;
  for (const std::string& word : command.value_or(Command{}).words) {
    // A class path is several.
    for (const std::string_view part : split(word, ':')) {
      const fs::path path = whole_path(command->directory / part);
      if (!part.empty() && !is_of_the_system(path) && is_there(path)) {
        files.insert(path);
      }
    }
  }
  return files;
}

PathSet files_needed_by(const Case& test) {
  PathSet files = files_named_by(test.player);
  files.insert(test.submission.overlay.begin(), test.submission.overlay.end());
  fs::path place = whole_path(test.file);
  files.insert(place);
  while (place.has_relative_path()) {
    place = place.parent_path();
    if (is_there(place / "suite.yaml")) {
      files.insert(place / "suite.yaml");
    }
  }
  return files;
}

PathSet files_in(const PathSet& paths) {
  PathSet files;
  for (const fs::path& path : paths) {
    if (!is_there(path)) {
      throw Error(fmt::format("there is no {}", path.string()));
    }
    if (!fs::is_directory(path)) {
      files.insert(path);
      continue;
    }
    for (auto entry = fs::recursive_directory_iterator(path); entry != end(entry); ++entry) {
      if (entry->path().filename().string().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (entry->is_regular_file()) {
        files.insert(entry->path());
      }
    }
  }
  return files;
}

} // namespace rehearse
