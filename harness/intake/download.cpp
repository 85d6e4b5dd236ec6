#include "intake/download.hpp"

#include "intake/platform.hpp"
#include "language/language.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace rehearse {
namespace {

struct Platform {
  std::string_view name;
  Placer (*make_placer)(const Listing&);
};

// Canvas comes last because its names are the least distinctive.
constexpr std::array platforms{
    Platform{"Gradescope", place_as_gradescope}, Platform{"Moodle", place_as_moodle},
    Platform{"Blackboard", place_as_blackboard}, Platform{"Canvas", place_as_canvas}};

std::string_view top_of(const ListedFile& file) {
  return std::string_view(file.path).substr(0, file.path.find('/'));
}

// Whether the platform accounts for at least half of what could be a submission.
bool fits_platform(const Listing& listing, const Placer& placer) {
  const Placer plain = place_as_folders(listing);
  std::set<std::string_view> placed;
  std::set<std::string_view> others;
  for (const ListedFile& file : listing) {
    if (placer.place(file)) {
      placed.insert(top_of(file));
    } else if (plain.place(file)) {
      others.insert(top_of(file));
    }
  }
  return !placed.empty() && placed.size() >= others.size();
}

void add_note(Submission& submission, const std::string& note) {
  if (!note.empty() && std::ranges::count(submission.repairs, note) == 0) {
    submission.repairs.push_back(note);
  }
}

using Attempts = std::map<std::string, Submission>;

// The last attempt that has files: a later one with only a comment does not withdraw them.
Submission choose_attempt(Attempts& attempts) {
  auto chosen = std::find_if(attempts.rbegin(), attempts.rend(),
                             [](const auto& attempt) { return !attempt.second.files.empty(); });
  if (chosen == attempts.rend()) {
    chosen = attempts.rbegin();
  }
  if (attempts.size() > 1) {
    add_note(chosen->second, fmt::format("Of {} attempts, the last with files was graded: {}.",
                                         attempts.size(), chosen->first));
  }
  return std::move(chosen->second);
}

Download sort_out(Listing listing, std::string_view platform, const Placer& placer) {
  Download download{.platform = std::string(platform)};
  std::map<std::string, Attempts> by_student;
  for (ListedFile& file : listing) {
    const std::optional<Placement> placement = placer.place(file);
    if (!placement && !is_folder_marker(file.path)) {
      download.unplaced.push_back(file.path);
    }
    if (!placement || placement->students.empty()) {
      continue;
    }
    Submission& submission = by_student[placement->students.front().id][placement->attempt];
    submission.students = placement->students;
    submission.late = submission.late || placement->late;
    add_note(submission, placement->note);
    if (!placement->path.empty()) {
      file.path = placement->path;
      submission.files.push_back(std::move(file));
    }
  }
  for (const std::vector<Student>& students : placer.named) {
    by_student.try_emplace(students.front().id, Attempts{{"", {.students = students}}});
  }
  for (auto& [id, attempts] : by_student) {
    download.submissions.push_back(choose_attempt(attempts));
  }
  return download;
}

// What is in the one folder or archive that holds everything, if there is such a thing.
std::optional<Listing> inside_wrapper(const Listing& listing, const fs::path& scratch) {
  if (listing.size() == 1 && is_archive(listing[0].path) && listing[0].fault.empty() &&
      !listing[0].location.empty()) {
    try {
      return list_files(listing[0].location, scratch);
    } catch (const Refusal&) {
      // So it is one student's archive, and will be refused as that.
      return std::nullopt;
    }
  }
  if (listing.empty()) {
    return std::nullopt;
  }
  const std::string wrapper = std::string(top_of(listing.front())) + "/";
  Listing inside;
  for (const ListedFile& file : listing) {
    if (!file.path.starts_with(wrapper) || wrapper == "../") {
      return std::nullopt;
    }
    inside.push_back(file);
    inside.back().path.erase(0, wrapper.size());
  }
  return inside;
}

// Whether these are several students' folders or archives, and not the parts of one project.
bool holds_several(const Listing& listing) {
  static const std::set<std::string_view> project_folders{
      "src", "source", "include", "lib", "test", "tests", "bin", "build", "docs", "old", "backup"};
  std::set<std::string_view> folders;
  std::size_t loose_sources = 0;
  for (const ListedFile& file : listing) {
    if (top_of(file) == file.path && is_code(file.path)) {
      ++loose_sources;
    } else if (is_code(file.path) || is_archive(file.path)) {
      folders.insert(top_of(file));
    }
  }
  const auto is_project_folder = [](std::string_view name) {
    return project_folders.contains(name);
  };
  return folders.size() > 1 + 2 * loose_sources && std::ranges::none_of(folders, is_project_folder);
}

// Looks inside wrappers, since zipping or unzipping a class tends to put a folder around it.
std::optional<Download> find_class(const Listing& listing, const fs::path& scratch) {
  for (const Platform& platform : platforms) {
    const Placer placer = platform.make_placer(listing);
    if (fits_platform(listing, placer)) {
      return sort_out(listing, platform.name, placer);
    }
  }
  if (holds_several(listing)) {
    return sort_out(listing, "", place_as_folders(listing));
  }
  const std::optional<Listing> inside = inside_wrapper(listing, scratch);
  return inside ? find_class(*inside, scratch) : std::nullopt;
}

} // namespace

Download open_download(const fs::path& source, const fs::path& scratch) {
  const Listing listing = list_files(source, scratch);
  std::optional<Download> found = find_class(listing, scratch);
  return found ? std::move(*found) : sort_out(listing, "", place_as_folders(listing));
}

Submission open_submission(const fs::path& source) {
  std::error_code error;
  const fs::path path = fs::canonical(source, error);
  if (error) {
    throw Error(fmt::format("cannot read {}: {}", source.string(), error.message()));
  }
  return {.students = {{path.filename().string()}},
          .files = fs::is_directory(path) ? list_files(path, {}) : Listing{list_file(path)}};
}

} // namespace rehearse
