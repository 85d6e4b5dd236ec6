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
  static const RE2 sign(R"(((?:.*/)?)(?:pyvenv\.cfg|(?:bin|Scripts)/activate))", RE2::Latin1);
  for (const std::string& path : paths) {
    if (std::string folder; RE2::FullMatch(path, sign, &folder)) {
      folders_.insert(folder);
    }
  }
}

// Not all that is in such a folder, since `python -m venv .` makes one of the project's own.
bool VirtualEnvironments::hold(std::string_view path) const {
  static const RE2 installed(R"((?:bin|Scripts|lib64|lib/python[^/]*|pyvenv\.cfg)(?:/|$))",
                             RE2::Latin1);
  for (std::size_t start = 0; !folders_.empty(); ++start) {
    re2::StringPiece rest(path.data() + start, path.size() - start);
    if (folders_.contains(path.substr(0, start)) && RE2::Consume(&rest, installed)) {
      return true;
    }
    if (start = path.find('/', start); start == nowhere) {
      break;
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
