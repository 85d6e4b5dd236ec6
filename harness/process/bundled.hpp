#pragma once

#include "support/path.hpp"

#include <array>
#include <optional>
#include <string_view>

namespace rehearse {

inline constexpr std::array<std::string_view, 3> bundled_names{"pacman", "treasure",
                                                               "treasure-player"};

// The folder that holds the running executable.
const fs::path& own_directory();

// What starts this same rehearse again.
fs::path own_command();

// Where a program that ships with rehearse is, or should be. Gives nothing for any other name. A
// bundled name never falls back to the PATH, where `pacman` may be the package manager.
std::optional<fs::path> bundled_program(std::string_view name);

} // namespace rehearse
