#include "grading/intake/platform.hpp"

#include "grading/source/language.hpp"
#include "support/text.hpp"

#include <re2/re2.h>

#include <map>
#include <set>

namespace rehearse {
namespace {

constexpr std::string_view text_entry_note =
    "Text or a link typed into the platform is not graded.";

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

Placer place_as_moodle(const Listing& /*download*/) {
  return {place_moodle_file};
}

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
