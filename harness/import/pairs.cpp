#include "import/pairs.hpp"

#include "support/error.hpp"
#include "support/path.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <map>

namespace rehearse {
namespace {

void file_under(std::map<fs::path, Pairs::Pair>& by_name, const fs::path& file,
                const fs::path& folder) {
  const std::string extension = ascii_lower(file.extension().string());
  if (extension != ".in" && extension != ".out" && extension != ".ans" &&
      extension != ".expected") {
    return;
  }
  Pairs::Pair& pair = by_name[file.lexically_relative(folder).replace_extension()];
  fs::path& slot = extension == ".in" ? pair.input : pair.output;
  if (!slot.empty()) {
    throw Error(fmt::format("{} and {} are the same part of one test; remove one of them",
                            std::min(slot, file).string(), std::max(slot, file).string()));
  }
  slot = file;
}

// A link to a folder that the walk is already in, or to one above that, would never end.
bool leads_back(const fs::directory_entry& entry, const fs::path& top) {
  std::error_code unknown;
  if (!entry.is_symlink(unknown) || !entry.is_directory(unknown)) {
    return false;
  }
  const fs::path target = fs::canonical(entry.path(), unknown);
  fs::path folder = top;
  for (const fs::path& name : entry.path().lexically_relative(top)) {
    if (lies_in(fs::canonical(folder, unknown), target)) {
      return true;
    }
    folder /= name;
  }
  return false;
}

} // namespace

Pairs find_pairs(const fs::path& folder) {
  std::map<fs::path, Pairs::Pair> by_name;
  std::error_code failure;
  for (fs::recursive_directory_iterator entry(
           folder, fs::directory_options::follow_directory_symlink, failure);
       !failure && entry != fs::recursive_directory_iterator(); entry.increment(failure)) {
    const std::string name = entry->path().filename().string();
    std::error_code unknown;
    if (name.starts_with('.') || name == "__MACOSX" || leads_back(*entry, folder)) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(unknown)) {
      file_under(by_name, entry->path(), folder);
    }
  }
  if (failure) {
    throw Error(fmt::format("cannot read all of {}: {}", folder.string(), failure.message()));
  }
  Pairs found;
  for (auto& [name, pair] : by_name) {
    if (pair.input.empty() || pair.output.empty()) {
      found.unpaired.push_back(pair.input.empty() ? pair.output : pair.input);
    } else {
      found.pairs.push_back({name, pair.input, pair.output});
    }
  }
  return found;
}

} // namespace rehearse
