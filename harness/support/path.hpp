#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace rehearse {

namespace fs = std::filesystem;

// For "src/Game.TXT": "Game.TXT", "src/", "Game" and ".txt".
std::string_view file_name_of(std::string_view path);
std::string_view folder_of(std::string_view path);
std::string_view stem_of(std::string_view path);
std::string extension_of(std::string_view path);

// Absolute and normal, with links left as they are.
fs::path whole_path(const fs::path& path);
// Whether `path` is `folder` or lies below it. Both must be canonical.
bool lies_in(const fs::path& path, const fs::path& folder);

// These are false also for a path that cannot be looked at, as a word of a command may be.
bool is_there(const fs::path& path);
bool is_file(const fs::path& path);
bool is_executable_file(const fs::path& path);
// A broken link counts too, so that it can be reported.
bool is_present(const fs::path& path);

// The folders of our own PATH that are absolute.
std::vector<fs::path> search_folders();

} // namespace rehearse
