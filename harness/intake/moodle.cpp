#include "intake/platform.hpp"

#include <re2/re2.h>

namespace rehearse {
namespace {

std::optional<Placement> place_moodle_file(const ListedFile& file) {
  static const RE2 named(R"(([^/]*?)_(\d+)_assignsubmission_([a-z]+)(?:_?/|_)(.+))");
  Student student;
  std::string plugin;
  std::string path;
  if (!RE2::FullMatch(file.path, named, &student.name, &student.id, &plugin, &path)) {
    return std::nullopt;
  }
  if (plugin != "file") {
    return Placement{.students = {student}, .note = std::string(text_entry_note)};
  }
  return Placement{.students = {student}, .path = path};
}

} // namespace

Placer place_as_moodle(const Listing& /*download*/) {
  return {place_moodle_file};
}

} // namespace rehearse
