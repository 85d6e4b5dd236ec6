#include "language/entry.hpp"

#include "support/text.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <tuple>

namespace rehearse {

bool looks_set_aside(const std::string& path) {
  static const RE2 word(
      R"((?:^|[^A-Za-z])(?i:tests?|tester|old|backup|bak|copy|scratch|setup|conftest)(?:[^a-z]|$))"
      R"(|[a-z](?:Tests?|Tester|Old|Backup|Copy)\b|\.unpacked/)");
  return RE2::PartialMatch(path, word);
}

bool is_named_by(const std::string& main, const std::string& path) {
  const std::string stem(stem_of(path));
  return !main.empty() &&
         (main == stem || main == file_name_of(path) || main == path || main.ends_with("." + stem));
}

std::size_t size_of(const std::set<std::string>& sources, const Files& files) {
  std::size_t size = 0;
  for (const std::string& path : sources) {
    size += files.at(path).contents.size();
  }
  return size;
}

bool reads_input(const std::set<std::string>& sources, const Files& files,
                 const Language& language) {
  const RE2 reader(fmt::format(R"(\b(?:input|stdin|{})\b)", language.facts.readers), RE2::Latin1);
  return std::ranges::any_of(sources, [&](const std::string& path) {
    return RE2::PartialMatch(code_only(files.at(path).contents, language), reader);
  });
}

bool does_something(const std::string& code) {
  static const RE2 statement(R"((?m)^(?:(?:if|while|for|try|with)\b|(?:[\w, ]+= *)?[\w.]+\s*\())");
  return RE2::PartialMatch(code, statement);
}

std::set<std::string> reach_of(const std::string& start, const Uses& uses) {
  std::set<std::string> reached{start};
  Words waiting{start};
  while (!waiting.empty()) {
    const auto used = uses.find(waiting.back());
    waiting.pop_back();
    for (const std::string& path : used != uses.end() ? used->second : std::set<std::string>{}) {
      if (reached.insert(path).second) {
        waiting.push_back(path);
      }
    }
  }
  return reached;
}

Recipe choose_entry(const Words& candidates, const Files& files, const Uses& uses,
                    const std::string& wanted) {
  std::set<std::string> readers;
  for (const auto& [path, used] : uses) {
    if (reads_input({path}, files, *language_of(path))) {
      readers.insert(path);
    }
  }
  const auto rank = [&](const std::string& path) {
    const std::set<std::string> sources = reach_of(path, uses);
    const bool reads = std::ranges::any_of(
        sources, [&](const std::string& source) { return readers.contains(source); });
    const std::string stem = ascii_lower(stem_of(path));
    return std::tuple(is_named_by(wanted, path), !looks_set_aside(path), reads,
                      -std::ranges::count(path, '/'), stem == "main" || stem == "__main__",
                      size_of(sources, files));
  };
  Recipe recipe{.entry = std::ranges::max(candidates, {}, rank)};
  recipe.sources = reach_of(recipe.entry, uses);
  Words others = candidates;
  std::erase(others, recipe.entry);
  if (!others.empty()) {
    recipe.notes.push_back(
        fmt::format("Started the program from {}, not from {}.", recipe.entry, some_of(others)));
  }
  return recipe;
}

std::string nearest_to(const std::string& user, const Words& paths) {
  return std::ranges::max(paths, {}, [&](const std::string& path) {
    const std::string_view folder = folder_of(path);
    const auto shared = std::ranges::mismatch(folder, folder_of(user)).in1 - folder.begin();
    return std::tuple(shared, !looks_set_aside(path), -static_cast<std::ptrdiff_t>(path.size()));
  });
}

std::string as_operand(const std::string& path) {
  return path.starts_with('-') || path.starts_with('@') ? "./" + path : path;
}

} // namespace rehearse
