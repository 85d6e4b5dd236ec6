#include "intake/files.hpp"

#include "support/text.hpp"

#include <set>

namespace rehearse {

bool is_clutter(std::string_view path) {
  static const std::set<std::string_view> names{
      "__MACOSX",    ".DS_Store",    "Thumbs.db",     "desktop.ini", ".git",
      ".svn",        ".hg",          ".idea",         ".vscode",     ".vs",
      ".history",    ".metadata",    ".gradle",       ".mypy_cache", ".ipynb_checkpoints",
      "__pycache__", "node_modules", "site-packages", "venv",        ".venv",
      "CMakeFiles"};
  static const std::set<std::string_view> in_environment{"bin", "lib", "lib64", "Scripts",
                                                         "pyvenv.cfg"};
  std::string_view parent;
  for (const std::string_view part : split(path, '/')) {
    if (names.contains(part) || part.starts_with("._") || part.starts_with(".#") ||
        part.starts_with("cmake-build-") ||
        ((parent == "env" || parent == ".env" || parent == "myenv") &&
         in_environment.contains(part))) {
      return true;
    }
    parent = part;
  }
  return false;
}

bool is_archive(std::string_view path) {
  static const std::set<std::string> extensions{".zip", ".tar", ".tgz", ".gz",  ".tbz2", ".bz2",
                                                ".txz", ".xz",  ".7z",  ".rar", ".zst"};
  return extensions.contains(extension_of(path));
}

bool is_folder_marker(std::string_view path) {
  return file_name_of(path) == folder_marker;
}

std::string archive_stem(std::string_view path) {
  const std::string_view stem = stem_of(path);
  return std::string(extension_of(stem) == ".tar" ? stem_of(stem) : stem);
}

} // namespace rehearse
