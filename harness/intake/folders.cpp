#include "intake/platform.hpp"
#include "language/language.hpp"
#include "support/text.hpp"

#include <set>

namespace rehearse {

Placer place_as_folders(const Listing& download) {
  // What would get each id. Where that is several things, the files keep their whole names.
  std::map<std::string, std::set<std::string>> claims;
  for (const ListedFile& file : download) {
    const std::string top(split(file.path, '/').front());
    if (top != file.path) {
      claims[top].insert(top);
    } else if (is_archive(top) || language_of(top)) {
      claims[archive_stem(top)].insert(top);
    }
  }
  auto place = [claims = std::move(claims)](const ListedFile& file) -> std::optional<Placement> {
    const std::size_t slash = file.path.find('/');
    if (file.path.starts_with('.')) {
      return std::nullopt;
    }
    if (slash != std::string::npos) {
      const std::string path = file.path.substr(slash + 1);
      return Placement{.students = {{file.path.substr(0, slash)}},
                       .path = path.empty() ? file.path : path};
    }
    if (is_archive(file.path) || language_of(file.path)) {
      const std::string stem = archive_stem(file.path);
      return Placement{.students = {{claims.at(stem).size() == 1 ? stem : file.path}},
                       .path = file.path};
    }
    // A link may stand for a student's folder, and is refused in that student's name.
    if (!file.fault.empty()) {
      return Placement{.students = {{file.path}}, .path = file.path};
    }
    return std::nullopt;
  };
  return {std::move(place)};
}

} // namespace rehearse
