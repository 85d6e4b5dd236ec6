#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace rehearse {

// A `program` or a `player`, as written.
struct Command {
  std::vector<std::string> words;
  // The folder of the file that names it, as an absolute path.
  std::filesystem::path directory;
};

} // namespace rehearse
