#include "intake/nesting.hpp"

#include "intake/archive.hpp"
#include "intake/platform.hpp"
#include "language/entry.hpp"
#include "language/language.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <set>

namespace rehearse {
namespace {

// So much shows how a class is laid out, however large it is.
constexpr std::size_t most_folders_sampled = 24;
constexpr std::size_t most_files_sampled = 2000;
constexpr std::size_t most_text_sampled = 16 * kilobyte;

// By path, the start of each source file. Archives are listed too, with no text.
using Sample = std::map<std::string, std::string>;

bool is_work(std::string_view path) {
  return language_of(path) != nullptr || is_archive(path);
}

Sample sample_folder(const Listing& folder) {
  Sample sample;
  for (const ListedFile& file : folder) {
    if (is_work(file.path) && sample.size() < most_files_sampled) {
      sample[file.path] =
          is_archive(file.path) ? "" : small_file_text(file).substr(0, most_text_sampled);
    }
  }
  return sample;
}

Sample without_environments(Sample sample, const Words& paths) {
  const VirtualEnvironments environments(paths);
  std::erase_if(sample, [&](const auto& file) { return environments.hold(file.first); });
  return sample;
}

Sample sample_archive(const ListedFile& archive) {
  Sample sample;
  Words paths;
  try {
    const std::string bytes = archive.read();
    ArchiveReader reader(archive.path, bytes);
    std::uint64_t unpacked = 0;
    const auto count = [&](std::uint64_t size) {
      if ((unpacked += size) > max_submission_size) {
        throw Refusal("it is too large");
      }
    };
    while (const std::optional<ArchiveEntry> entry = reader.next()) {
      // An empty entry takes time too.
      count(kilobyte);
      paths.push_back(entry->path);
      std::string text;
      reader.read([&](std::string_view piece) {
        count(piece.size());
        text += piece.substr(0, most_text_sampled - text.size());
      });
      if (is_work(entry->path) && !is_clutter(entry->path)) {
        sample[entry->path] = is_archive(entry->path) ? "" : text;
      }
    }
  } catch (const Refusal&) {
    // What was read is sample enough. Grading says what is wrong with the rest.
    return without_environments(std::move(sample), paths);
  }
  return without_environments(std::move(sample), paths);
}

// A folder, an archive or a source file, inside what would be taken for one student.
struct Part {
  bool is_loose_source = false;
  bool is_program = false;
  // The names that its code uses.
  std::set<std::string> words;
};

using Parts = std::map<std::string, Part>;

void add_source(Part& part, const std::string& text, const Language& language) {
  static const RE2 main(R"(\bmain\s*\()", RE2::Latin1);
  static const RE2 word(R"((\w+))", RE2::Latin1);
  static const RE2 relative_path(R"(\./([\w-]+))", RE2::Latin1);
  const std::string code = code_only(text, language);
  part.is_program =
      part.is_program ||
      (language.facts.is_interpreted ? does_something(code) : RE2::PartialMatch(code, main));
  for (const Words& words : {matches_in(code, word), matches_in(text, relative_path)}) {
    part.words.insert(words.begin(), words.end());
  }
}

// The length of the folders that every path starts with.
std::size_t wrapper_length(const Sample& sample) {
  const std::string& first = sample.begin()->first;
  const auto shared = std::ranges::mismatch(first, sample.rbegin()->first).in1;
  return std::string(first.begin(), shared).rfind('/') + 1;
}

Parts parts_below(const Sample& sample, std::size_t depth) {
  Parts parts;
  for (const auto& [whole_path, text] : sample) {
    const std::string path = whole_path.substr(depth);
    const bool is_folder = contains(path, "/");
    Part& part = parts[is_folder ? path.substr(0, path.find('/')) : archive_stem(path)];
    if (const Language* const language = language_of(path)) {
      part.is_loose_source = !is_folder;
      add_source(part, text, *language);
    } else {
      part.is_program = true;
    }
  }
  return parts;
}

// Whether it is what a student calls a piece or a version of the work, also after their own name.
bool is_named_as_work(const std::string& name, const std::string& holder) {
  static const RE2 work(
      R"([\W_]*(?:(?:main|src|source|include|lib|bin|build|docs?|examples?|tools|scripts|utils?|)"
      R"(old|new|final|draft|backup|copy|v|version|attempt|try|part|q|question|task|ex|exercise|)"
      R"(problem|lab|hw|homework|week|assignment|project|solution|starter|demo|bonus|)"
      R"(client|server|game|app)[\W_]*(?:\d{1,2}[a-z]?|[a-d])?[\W_]*)+|)"
      R"((?:.*_)?test(?:s|er|_.*)?)");
  const std::string lower = ascii_lower(name);
  const std::string own = ascii_lower(holder);
  return RE2::FullMatch(lower, work) ||
         (lower.starts_with(own) && RE2::FullMatch(lower.substr(own.size()), work));
}

// Whether another part uses it, or it is a copy of one, as "maze (2)" or "MazeTest" is of "maze".
bool belongs_with_another(const std::string& name, const Parts& parts) {
  static const RE2 suffix(R"([ _.(-].*|Test(?:s|er)?)");
  return std::ranges::any_of(parts, [&](const Parts::value_type& other) {
    const auto& [other_name, part] = other;
    const bool is_copy =
        name.starts_with(other_name) && RE2::FullMatch(name.substr(other_name.size()), suffix);
    return other_name != name && (is_copy || part.words.contains(name));
  });
}

// The parts that could each be a student's whole work, if at least half of them could.
Words students_among(const Parts& parts, const std::string& holder) {
  Words students;
  for (const auto& [name, part] : parts) {
    if (part.is_loose_source && ascii_lower(name) == "main") {
      return {};
    }
    if (part.is_program && !is_named_as_work(name, holder) && !belongs_with_another(name, parts)) {
      students.push_back(name);
    }
  }
  return 2 * students.size() >= parts.size() ? students : Words{};
}

Words students_in(const Sample& sample, const std::string& holder) {
  const Words inner = students_among(parts_below(sample, wrapper_length(sample)), holder);
  // A group of one student has only that student's folder, which looks like a wrapper.
  return inner.size() > 1 ? inner : students_among(parts_below(sample, 0), holder);
}

// By its name, those who may be in each of the first folders and archives.
std::map<std::string, Words> possible_students(const Listing& listing) {
  std::map<std::string, Words> found;
  const auto consider = [&](const std::string& name, const Sample& sample) {
    if (!sample.empty()) {
      found[name] = students_in(sample, is_archive(name) ? archive_stem(name) : name);
    }
  };
  for (const auto& [name, folder] : folders_in(listing)) {
    if (found.size() < most_folders_sampled && !name.starts_with('.')) {
      consider(name, sample_folder(folder));
    }
  }
  for (const ListedFile& file : listing) {
    if (found.size() >= most_folders_sampled || contains(file.path, "/")) {
      continue;
    }
    if (is_archive(file.path)) {
      consider(file.path, sample_archive(file));
    } else if (is_work(file.path) && !is_named_as_work(archive_stem(file.path), "")) {
      found[file.path] = {};
    }
  }
  return found;
}

// Students give their files the names that the assignment asks for, but their own names differ.
bool names_mostly_differ(const std::map<std::string, Words>& holders) {
  std::multiset<std::string> names;
  for (const auto& [holder, students] : holders) {
    names.insert(students.begin(), students.end());
  }
  const auto is_unique = [&](const std::string& name) {
    return names.count(name) == 1;
  };
  return 2 * static_cast<std::size_t>(std::ranges::count_if(names, is_unique)) >= names.size();
}

} // namespace

std::map<std::string, Listing> folders_in(const Listing& listing) {
  std::map<std::string, Listing> folders;
  for (const ListedFile& file : listing) {
    if (const std::size_t slash = file.path.find('/'); slash != nowhere) {
      folders[file.path.substr(0, slash)].emplace_back(file).path.erase(0, slash + 1);
    }
  }
  return folders;
}

std::string nesting_doubt(const Listing& listing) {
  const std::map<std::string, Words> holders = possible_students(listing);
  std::size_t ordinary = 0;
  std::size_t crowded = 0;
  std::size_t in_crowds = 0;
  std::string doubt;
  for (const auto& [holder, students] : holders) {
    ordinary += students.empty() ? 1 : 0;
    if (students.size() > 1) {
      ++crowded;
      in_crowds += students.size();
      doubt = doubt.empty() ? describe_nesting(holder, students) : doubt;
    }
  }
  // One student with two programs, among many with one, is no reason to stop a class.
  const bool is_usual = 2 * ordinary < holders.size() && in_crowds >= holders.size() - crowded;
  return is_usual && names_mostly_differ(holders) ? doubt : "";
}

std::string wrapper_doubt(const std::string& wrapper, const Listing& inside) {
  Words names;
  for (const auto& [name, folder] : folders_in(inside)) {
    if (!is_named_as_work(name, wrapper)) {
      return "";
    }
    names.push_back(name);
  }
  return names.size() > 1 ? describe_nesting(wrapper, names) : "";
}

std::string describe_nesting(const std::string& folder, const Words& students) {
  return fmt::format(
      "{0} may be one student's work, or may hold several students: {1}.\nIf it holds several, "
      "grade {0} by itself, or move all the students into one folder. If it is one student's, put "
      "an empty file called {2} beside it.",
      folder, some_of(students), class_marker);
}

} // namespace rehearse
