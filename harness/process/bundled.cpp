#include "process/bundled.hpp"

#include <algorithm>

namespace rehearse {

const fs::path& own_directory() {
  static const fs::path directory = fs::read_symlink("/proc/self/exe").parent_path();
  return directory;
}

fs::path own_command() {
  const fs::path executable = fs::read_symlink("/proc/self/exe");
  // A portable copy runs through its own loader, which a script starts.
  return executable.filename() == "ld.so" ? own_directory().parent_path() / "bin/rehearse"
                                          : executable;
}

std::optional<fs::path> bundled_program(std::string_view name) {
  if (std::ranges::find(bundled_names, name) == bundled_names.end()) {
    return std::nullopt;
  }
  // Only in a build tree do the games lie beside us. In /usr/bin, that would be the other pacman.
  static const bool in_build_tree = fs::exists(own_directory() / ".." / "CMakeCache.txt");
  return (in_build_tree ? own_directory() : own_directory().parent_path() / "libexec/rehearse") /
         name;
}

} // namespace rehearse
