#pragma once

#include "language/files.hpp"

#include <string_view>
#include <vector>

// C and C++ that builds on its author's machine, but not as it is with our system and compiler.
namespace rehearse {

// The name in each #include that is not commented out, as a view into `source`.
std::vector<std::string_view> included_names(std::string_view source);

// Windows and macOS mind no letter case, and Windows takes a backslash. This writes the names in
// #include lines and in Makefiles as the files have them.
void respell_file_names(Files& files, Repairs& repairs);

// For <windows.h> and <conio.h>, with the little that a first program takes from them.
void supply_windows_headers(Files& files, Repairs& repairs);

// As Language::other_builds.
std::vector<Words> other_native_builds(const Words& build, bool is_ours, std::string_view output);

} // namespace rehearse
