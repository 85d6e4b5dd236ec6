#include "grading/intake/platform.hpp"

#include "grading/source/language.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <re2/re2.h>

#include <algorithm>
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

struct BlackboardIndex {
  // By the receipt's name without ".txt", which starts the name of each of the attempt's files.
  std::map<std::string, Student> students;
  // By the name in the download.
  std::map<std::string, Placement> files;
};

const RE2& blackboard_name() {
  static const RE2 name(R"((([^/]*)_attempt_(\d{4}(?:-\d\d){5}))(?:\.txt|_(.+)))");
  return name;
}

std::string receipt_text(const ListedFile& receipt) {
  try {
    return receipt.size < megabyte ? decode_text_file(receipt.read()) : "";
  } catch (const Error&) {
    // The files' own names say nearly as much.
    return "";
  }
}

void read_receipt(const ListedFile& receipt, BlackboardIndex& index) {
  static const RE2 student_line(R"([^:]+: *(.*?) *\(([^()]+)\))");
  std::string prefix;
  std::string owner;
  Placement placement;
  if (!RE2::FullMatch(receipt.path, blackboard_name(), &prefix, &owner, &placement.attempt) ||
      receipt.path != prefix + ".txt") {
    return;
  }
  const std::string text = receipt_text(receipt);
  Student student;
  // A student can type anything into the comments, so only the first line says who it is.
  const std::string first_line(trim(split(text, '\n').front()));
  if (!RE2::FullMatch(first_line, student_line, &student.name, &student.id)) {
    return;
  }
  index.students[prefix] = student;
  placement.students = {student};
  constexpr std::string_view original = "Original filename: ";
  constexpr std::string_view stored = "Filename: ";
  for (std::string_view line : split_lines(text)) {
    line = trim(line);
    if (line.starts_with(original)) {
      placement.path = file_name_of(line.substr(original.size()));
    } else if (line.starts_with(stored) && !placement.path.empty()) {
      index.files[std::string(line.substr(stored.size()))] = placement;
    }
  }
}

// Both the assignment's name and a user name may hold underscores. The assignment's is what all
// the names start with.
std::size_t assignment_length(const Listing& download) {
  std::optional<std::string> shared;
  for (const ListedFile& file : download) {
    std::string owner;
    if (RE2::FullMatch(file.path, blackboard_name(), nullptr, &owner)) {
      shared = shared.value_or(owner);
      shared->erase(std::ranges::mismatch(*shared, owner).in1, shared->end());
    }
  }
  return shared.value_or("").rfind('_') + 1;
}

std::optional<Placement> place_blackboard_file(const ListedFile& file, const BlackboardIndex& index,
                                               std::size_t assignment) {
  std::string prefix;
  std::string owner;
  Placement placement;
  const bool named = RE2::FullMatch(file.path, blackboard_name(), &prefix, &owner,
                                    &placement.attempt, &placement.path);
  const auto student = index.students.find(prefix);
  if (named) {
    placement.students = {student != index.students.end() ? student->second
                                                          : Student{owner.substr(assignment)}};
  }
  const auto listed = index.files.find(file.path);
  // Nor can a line in the comments claim a file that bears another student's name.
  if (listed != index.files.end() && (!named || listed->second.students == placement.students)) {
    return listed->second;
  }
  return named ? std::optional(placement) : std::nullopt;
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
    return {[](const ListedFile&) {
      return std::nullopt;
    }};
  }
  return {place_canvas_file};
}

Placer place_as_moodle(const Listing& /*download*/) {
  return {place_moodle_file};
}

Placer place_as_blackboard(const Listing& download) {
  BlackboardIndex index;
  for (const ListedFile& file : download) {
    read_receipt(file, index);
  }
  return {
      [index = std::move(index), assignment = assignment_length(download)](const ListedFile& file) {
        return place_blackboard_file(file, index, assignment);
      }};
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
