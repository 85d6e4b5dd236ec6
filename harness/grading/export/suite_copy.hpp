#pragma once

#include "transcript/case.hpp"

#include <filesystem>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace rehearse {

// Absolute and normal, with links left as they are.
using PathSet = std::set<std::filesystem::path>;

std::filesystem::path whole_path(const std::filesystem::path& path);

// The files and folders that a command's words name, but for the system's own.
PathSet files_named_by(const std::optional<Command>& command);

// What a case cannot do without, apart from its reference: its own file, the suite.yaml of each
// folder above it, its player and the overlay.
PathSet files_needed_by(const Case& test);

// With each folder replaced by the files in and below it, but for dot files such as .git.
PathSet files_in(const PathSet& paths);

// Some of a suite's files, copied byte for byte and in the same places relative to one another, so
// that the paths in them and the line numbers in messages stay true.
class SuiteCopy {
public:
  // Makes the folder `into`. Throws Error.
  SuiteCopy(const PathSet& files, const std::filesystem::path& into);

  // Relative to `into`.
  std::filesystem::path place_of(const std::filesystem::path& original) const;

  // Throws Error unless the copy loads as the same case, with nothing that it names left behind.
  void check(const Case& original) const;

  // Tries the copy's reference and player once. Gives the reason if they fail there but not here.
  std::optional<std::string> fault_in_running(const Case& original) const;

private:
  Case copy_of(const Case& original) const;

  std::filesystem::path root_;
  std::filesystem::path into_;
};

} // namespace rehearse
