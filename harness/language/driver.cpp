#include "language/driver.hpp"

#include "language/entry.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

namespace rehearse {
namespace {

// `end` is a pattern for what has to follow.
bool has_name(const std::string& text, std::string_view name, std::string_view end) {
  const std::string quoted = RE2::QuoteMeta(std::string(name));
  return RE2::PartialMatch(text, RE2(fmt::format(R"((?:^|\W){}{})", quoted, end), RE2::Latin1));
}

bool is_wanted_at_top(const std::string& path, const std::string& text) {
  const LanguageFacts& facts = language_of(path)->facts;
  const bool by_stem =
      (facts.names_are_identifiers || facts.is_interpreted) && stem_of(path) != "main";
  const std::string folder = fs::path(path).parent_path().filename();
  return has_name(text, by_stem ? stem_of(path) : file_name_of(path), R"(\b)") &&
         (folder.empty() || !has_name(text, folder, "[/.]"));
}

// The best first.
Words folders_wanted(const Files& submitted, const Files& driver, const std::string& text) {
  std::map<std::string, Words> by_name;
  for (const auto& [path, file] : submitted) {
    const std::string name(file_name_of(path));
    if (!driver.contains(name) && !submitted.contains(name) && is_wanted_at_top(path, text)) {
      by_name[name].push_back(path);
    }
  }
  return mapped(by_name, [](const auto& named) {
    return std::string(folder_of(std::ranges::min(named.second, {}, [](const std::string& path) {
      return std::pair(looks_set_aside(path), std::ranges::count(path, '/'));
    })));
  });
}

} // namespace

Files sources_for_driver(const Files& submitted, const Files& driver, const std::string& shell) {
  std::string text = shell;
  for (const auto& [path, file] : driver) {
    text += '\n' + file.contents;
  }
  Words folders{""};
  append(folders, folders_wanted(submitted, driver, text));
  Files top;
  for (const std::string& folder : folders) {
    for (const auto& [path, file] : submitted) {
      if (folder_of(path) == folder) {
        top.emplace(file_name_of(path), file);
      }
    }
  }
  for (const Language* const language : languages()) {
    language->fit_to_driver(top, text);
  }
  std::erase_if(top, [&](const Files::value_type& file) {
    const auto old = submitted.find(file.first);
    return old != submitted.end() && old->second.contents == file.second.contents;
  });
  return top;
}

} // namespace rehearse
