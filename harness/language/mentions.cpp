#include "language/mentions.hpp"

#include "language/language.hpp"

#include <re2/re2.h>

namespace rehearse {

Words strings_in(std::string_view source) {
  static const RE2 quoted(R"(("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`\n]*`))", RE2::Latin1);
  Words strings;
  for (const std::string& match : matches_in(source, quoted)) {
    const std::string text = match.substr(1, match.size() - 2);
    strings.push_back(text);
    // Braces may hold code, with strings in another kind of quote.
    append(strings, contains(text, "{") ? strings_in(text) : Words{});
  }
  return strings;
}

std::set<std::string> strings_in(const Files& files) {
  static const RE2 word(R"((?:-[IL])?([^\s"'=:;()]+))", RE2::Latin1);
  std::set<std::string> strings;
  for (const auto& [path, file] : files) {
    Words found = is_code(path) ? strings_in(file.contents) : Words{};
    if (is_makefile(path) || extension_of(path) == ".sh") {
      append(found, matches_in(file.contents, word));
    }
    strings.insert(found.begin(), found.end());
  }
  return strings;
}

Mentions::Mentions(const Files& files) {
  for (const auto& [path, file] : files) {
    if (is_code(path)) {
      read(path, file.contents);
    }
  }
}

void Mentions::read(const std::string& path, const std::string& source) {
  static const RE2 word(R"(([\w\x80-\xFF][\w.+\x80-\xFF-]*[\w\x80-\xFF]))", RE2::Latin1);
  static const RE2 numbered(R"((.+)-[\d{%$][^.]*(\.\w+))", RE2::Latin1);
  const Language* const language = language_of(path);
  const std::string implied = language != nullptr ? language->facts.implied_extension : "";
  Words names = matches_in(source, word);
  for (const std::string& text : strings_in(source)) {
    const std::string name = text.substr(text.find_last_of("/\\") + 1);
    append(names, {name, name + (contains(text, "/") ? implied : "")});
    std::string stem;
    std::string extension;
    if (name != file_name_of(path) && RE2::FullMatch(name, numbered, &stem, &extension)) {
      series_.insert(stem + extension);
    }
  }
  std::erase(names, file_name_of(path));
  names_.insert(names.begin(), names.end());
  if (is_makefile(path)) {
    for (const std::string& name : names) {
      stems_.emplace(stem_of(name));
    }
  }
}

bool Mentions::has(std::string_view path) const {
  return names_.contains(file_name_of(path)) || stems_.contains(stem_of(path));
}

bool Mentions::has_series_of(std::string_view path) const {
  return series_.contains(file_name_of(path));
}

} // namespace rehearse
