#include "grading/intake/files.hpp"

#include "support/text.hpp"

#include <fmt/core.h>

#include <set>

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

bool is_makefile(std::string_view path) {
  const std::string_view name = file_name_of(path);
  return name == "Makefile" || name == "makefile" || name == "GNUmakefile";
}

bool is_folder_marker(std::string_view path) {
  return file_name_of(path) == folder_marker;
}

bool is_shared_library(std::string_view path) {
  return extension_of(path) == ".so" || contains(file_name_of(path), ".so.");
}

bool is_elf(std::string_view contents) {
  return contents.starts_with("\177ELF");
}

std::string archive_stem(std::string_view path) {
  const std::string_view stem = stem_of(path);
  return std::string(extension_of(stem) == ".tar" ? stem_of(stem) : stem);
}

void rename_file(Files& files, const std::string& from, const std::string& to) {
  auto node = files.extract(from);
  files.insert_or_assign(to, std::move(node.mapped()));
}

std::string some_of(const std::vector<std::string>& names) {
  constexpr std::size_t shown = 4;
  if (names.size() <= shown) {
    return join(names, ", ");
  }
  return fmt::format("{} and {} more", join(std::span(names).first(shown - 1), ", "),
                     names.size() - shown + 1);
}

} // namespace rehearse
