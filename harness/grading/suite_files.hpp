#pragma once

#include "transcript/case.hpp"

#include <filesystem>
#include <optional>
#include <set>
#include <span>

// Which files make up a suite: to export them, to hide them, and to tell whether they have changed.
namespace rehearse {

// Absolute and normal, with links left as they are.
using PathSet = std::set<std::filesystem::path>;

std::filesystem::path whole_path(const std::filesystem::path& path);
PathSet whole_paths(std::span<const std::filesystem::path> paths);

// False also for a path that cannot be looked at, as a word of a command may be.
bool is_there(const std::filesystem::path& path);

// The files and folders that a command's words name, but for the system's own.
PathSet files_named_by(const std::optional<Command>& command);

// What a case cannot do without, apart from its reference: its own file, the suite.yaml of each
// folder above it, its player and the overlay.
PathSet files_needed_by(const Case& test);

// With each folder replaced by the files in and below it, but for dot files such as .git.
PathSet files_in(const PathSet& paths);

} // namespace rehearse
