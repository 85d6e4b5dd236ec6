#include "intake/platform.hpp"
#include "support/text.hpp"

#include <re2/re2.h>

#include <set>

namespace rehearse {
namespace {

std::optional<Placement> place_canvas_file(const ListedFile& file) {
  static const RE2 anonymous(R"((LATE_)?anon_([[:alnum:]]+)_(?:\d+_(.+)|(?:text|link)\.html))");
  static const RE2 named(R"(([^/]*?)_(LATE_|late_)?(\d+)_(?:\d+_(.+)|(?:text|link)\.html))");
  Student student;
  std::string late;
  std::string path;
  // The download is flat, and a folder such as ann_2024_10_final is somebody's own naming.
  if ((contains(file.path, "/") && file.fault.empty()) ||
      (!RE2::FullMatch(file.path, anonymous, &late, &student.id, &path) &&
       !RE2::FullMatch(file.path, named, &student.name, &late, &student.id, &path))) {
    return std::nullopt;
  }
  return Placement{.students = {student},
                   .path = path,
                   .late = !late.empty(),
                   .note = std::string(path.empty() ? text_entry_note : "")};
}

} // namespace

Placer place_as_canvas(const Listing& download) {
  // Names such as ann_2024_10_lab.zip and lab_2024_10_bob.zip fit too, and would make one student
  // of many. But Canvas gives an id only one name, and each file a number of its own.
  std::map<std::string, std::string> names;
  std::set<std::string> beginnings;
  std::size_t count = 0;
  bool consistent = true;
  for (const ListedFile& file : download) {
    if (const std::optional<Placement> placement = place_canvas_file(file)) {
      const Student& student = placement->students.front();
      consistent =
          consistent && names.emplace(student.id, student.name).first->second == student.name;
      beginnings.insert(file.path.substr(0, file.path.size() - placement->path.size()));
      ++count;
    }
  }
  if (!consistent || (count > 1 && beginnings.size() == 1)) {
    return {};
  }
  return {place_canvas_file};
}

} // namespace rehearse
