#include "intake/unpack.hpp"
#include "language/language.hpp"
#include "language/mentions.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <functional>
#include <set>

namespace rehearse {
namespace {

struct Version {
  // "Game-1 (2).java" has two.
  std::vector<int> numbers;
  std::string path;

  bool operator<(const Version& other) const {
    return std::tie(numbers, path) < std::tie(other.numbers, other.path);
  }
};

// From the first to the last.
using Versions = std::set<Version>;

// By the plain path: without its numbers, or with as many as `is_real` vouches for.
std::map<std::string, Versions>
group_versions(const Files& files, const std::function<bool(const std::string&)>& is_real) {
  static const RE2 numbered(R"((.+)(?:-([1-9]\d?)| ?\(([1-9]\d?)\))((?:\.[^. ]+){0,2}))");
  std::map<std::string, Versions> groups;
  for (const auto& [path, file] : files) {
    Version version{.path = path};
    const std::string folder(folder_of(path));
    std::string name(file_name_of(path));
    std::string stem;
    std::string dashed;
    std::string bracketed;
    std::string extension;
    while (RE2::FullMatch(name, numbered, &stem, &dashed, &bracketed, &extension) &&
           !is_real(folder + name)) {
      version.numbers.insert(version.numbers.begin(), std::stoi(dashed + bracketed));
      name = std::string(trim_end(stem)) + extension;
    }
    groups[folder + name].insert(std::move(version));
  }
  std::erase_if(groups, [](const auto& group) { return group.second.rbegin()->numbers.empty(); });
  return groups;
}

void keep_last(Files& files, const std::string& plain, const Versions& versions, Repairs& repairs) {
  const std::string& last = versions.rbegin()->path;
  Words earlier;
  for (const Version& version : versions) {
    if (version.path != last) {
      files.erase(version.path);
      earlier.push_back(version.path);
    }
  }
  rename_file(files, last, plain);
  repairs.push_back(earlier.empty() ? fmt::format("Renamed {} to {}.", last, plain)
                                    : fmt::format("Took {} as the last version of {}; left out {}.",
                                                  last, plain, some_of(earlier)));
}

// As itself, as its object file, or as the program that is made of it.
bool is_in_commands(const std::string& commands, const std::string& path) {
  const std::string stem(stem_of(path));
  const RE2 name(fmt::format(R"((?:^|[^\w-])(?:{}|{}(?:\.o)?)(?:[^\w.-]|$))",
                             RE2::QuoteMeta(std::string(file_name_of(path))),
                             RE2::QuoteMeta(stem)));
  return RE2::PartialMatch(commands, name);
}

// No code can refer to a class, a module or a Makefile by a name with a number added.
bool is_found_by_plain_name(std::string_view path) {
  const Language* const language = language_of(path);
  return language != nullptr ? language->facts.names_are_identifiers : is_makefile(path);
}

bool are_versions(const Files& files, const Mentions& mentions, const std::string& plain,
                  const Versions& versions) {
  const Language* const language = language_of(plain);
  // A script can start or load another by its file's name, dash and all.
  if (language != nullptr && language->facts.is_interpreted && mentions.has_series_of(plain)) {
    return false;
  }
  if (is_found_by_plain_name(plain)) {
    return true;
  }
  if (language == nullptr) {
    const bool is_wanted = mentions.has(plain) && !mentions.has_series_of(plain);
    return versions.size() == 1 && (is_wanted || is_foreign_source(plain));
  }
  return versions.size() == 1 || language->is_header(plain) ||
         language->are_versions(files.at(versions.begin()->path).contents,
                                files.at(versions.rbegin()->path).contents);
}

} // namespace

void keep_last_archives(Files& files, Repairs& repairs) {
  const auto is_real = [](const std::string&) {
    return false;
  };
  for (const auto& [plain, versions] : group_versions(files, is_real)) {
    if (is_archive(plain)) {
      keep_last(files, plain, versions, repairs);
    }
  }
}

void keep_last_versions(Files& files, const std::string& needed, Repairs& repairs) {
  const Mentions mentions(files);
  const auto is_real = [&](const std::string& path) {
    return is_in_commands(needed, path) || (!is_found_by_plain_name(path) && mentions.has(path));
  };
  for (const auto& [plain, versions] : group_versions(files, is_real)) {
    if (are_versions(files, mentions, plain, versions)) {
      keep_last(files, plain, versions, repairs);
    }
  }
}

} // namespace rehearse
