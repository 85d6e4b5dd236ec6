#include "intake/platform.hpp"

#include <re2/re2.h>

namespace rehearse {
namespace {

// The number is a participant's or a group's. Only the grading worksheet can tell which.
std::optional<Placement> place_moodle_file(const ListedFile& file) {
  static const RE2 named(R"(([^/]*?)(?:_(\d*))?_assignsubmission_([a-z]+)(?:_?/|_)(.+))");
  Student student;
  std::string plugin;
  std::string path;
  if (!RE2::FullMatch(file.path, named, &student.name, &student.id, &plugin, &path)) {
    return std::nullopt;
  }
  // Those who are in no group share a folder that has no number.
  if (student.id.empty()) {
    student.id = student.name;
  }
  if (student.id.empty()) {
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
