#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace rehearse {

// A `program` or a `player`, as written.
struct Command {
  std::vector<std::string> words;
  // The folder of the file that names it, as an absolute path.
  std::filesystem::path directory;
};

// Words that start from the directory `to`, or from any if it is empty, what `words` start from
// `from`. The paths of files are rewritten, and so is Java's class path.
std::vector<std::string> relocated(std::vector<std::string> words,
                                   const std::filesystem::path& from,
                                   const std::filesystem::path& to);

bool is_class_path_option(std::string_view word);

} // namespace rehearse
