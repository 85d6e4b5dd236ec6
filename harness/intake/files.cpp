#include "intake/files.hpp"

#include "support/text.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <set>

namespace rehearse {

bool is_clutter(std::string_view path) {
  static const std::set<std::string_view> names{
      "__MACOSX",    ".DS_Store",    "Thumbs.db",     "desktop.ini", ".git",
      ".svn",        ".hg",          ".idea",         ".vscode",     ".vs",
      ".history",    ".metadata",    ".gradle",       ".mypy_cache", ".ipynb_checkpoints",
      "__pycache__", "node_modules", "site-packages", "venv",        ".venv",
      "CMakeFiles"};
  return std::ranges::any_of(split(path, '/'), [](std::string_view part) {
    return names.contains(part) || part.starts_with("._") || part.starts_with(".#") ||
           part.starts_with("cmake-build-");
  });
}

VirtualEnvironments::VirtualEnvironments(const Words& paths) {
  static const RE2 venv(R"(((?:.*/)?)(?:pyvenv\.cfg|(?:bin|Scripts)/activate))", RE2::Latin1);
  static const RE2 conda(R"((.*/)conda-meta/history)", RE2::Latin1);
  for (const std::string& path : paths) {
    std::string folder;
    if (RE2::FullMatch(path, conda, &folder)) {
      installed_.insert(folder);
    } else if (RE2::FullMatch(path, venv, &folder)) {
      // Not all of it, since `python -m venv .` makes one of the project's own folder.
      for (const char* part : {"bin/", "Scripts/", "local/bin/", "lib64/", "pyvenv.cfg/"}) {
        installed_.insert(folder + part);
      }
      libraries_.insert(folder + "lib/");
    }
  }
}

bool VirtualEnvironments::hold(std::string_view path) const {
  std::string start;
  for (const std::string_view part : split(path, '/')) {
    const bool is_library = part.starts_with("python") && libraries_.contains(start);
    start.append(part).append("/");
    if (is_library || installed_.contains(start)) {
      return true;
    }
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
