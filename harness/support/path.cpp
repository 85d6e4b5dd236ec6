#include "support/path.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <cstdlib>

#include <unistd.h>

namespace rehearse {

std::string_view file_name_of(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

std::string_view folder_of(std::string_view path) {
  return path.substr(0, path.rfind('/') + 1);
}

std::string_view stem_of(std::string_view path) {
  const std::string_view name = file_name_of(path);
  return name.substr(0, name.rfind('.'));
}

std::string extension_of(std::string_view path) {
  return ascii_lower(file_name_of(path).substr(stem_of(path).size()));
}

bool lies_in(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

bool is_executable_file(const fs::path& path) {
  return access(path.c_str(), X_OK) == 0 && is_file(path);
}

std::vector<fs::path> search_folders() {
  const char* const variable = std::getenv("PATH");
  std::vector<fs::path> folders;
  for (const std::string_view folder : split(variable != nullptr ? variable : "/usr/bin", ':')) {
    if (folder.starts_with('/')) {
      folders.emplace_back(folder);
    }
  }
  return folders;
}

fs::path whole_path(const fs::path& path) {
  const fs::path whole = fs::absolute(path).lexically_normal();
  return whole.has_filename() ? whole : whole.parent_path();
}

bool is_there(const fs::path& path) {
  std::error_code unknown;
  return fs::exists(path, unknown);
}

bool is_file(const fs::path& path) {
  std::error_code unknown;
  return fs::is_regular_file(path, unknown);
}

bool is_present(const fs::path& path) {
  std::error_code unknown;
  return fs::exists(fs::symlink_status(path, unknown));
}

} // namespace rehearse
