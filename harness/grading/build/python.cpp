#include "grading/build/entry.hpp"
#include "grading/build/recipe.hpp"
#include "grading/source/language.hpp"
#include "support/text.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

namespace rehearse {
namespace {

// Every name in an import statement: any of them may be a module.
std::set<std::string> imported_names(const std::string& code) {
  static const RE2 statement(R"((?m)^\s*(?:from|import)\s((?:[^\n(]|\([^)]*\))*))");
  static const RE2 word(R"(([\pL\pN_]+))");
  std::set<std::string> names;
  re2::StringPiece rest(code);
  for (re2::StringPiece line; RE2::FindAndConsume(&rest, statement, &line);) {
    for (std::string name; RE2::FindAndConsume(&line, word, &name);) {
      names.insert(name);
    }
  }
  return names;
}

// Whether running the file does more than define things.
bool does_something(const std::string& code) {
  static const RE2 statement(R"((?m)^(?:(?:if|while|for|try|with)\b|(?:[\w, ]+= *)?[\w.]+\s*\())");
  return RE2::PartialMatch(code, statement);
}

std::string_view module_name(const std::string& path) {
  const std::string_view folder = folder_of(path);
  return stem_of(path) == "__init__" && !folder.empty()
             ? file_name_of(folder.substr(0, folder.size() - 1))
             : stem_of(path);
}

std::vector<std::string> run_command(const std::string& entry, const std::string& code) {
  const std::string top = entry.substr(0, entry.find('/'));
  const RE2 package_import(
      fmt::format(R"((?m)^\s*(?:from\s+\.|(?:from|import)\s+{}\b))", RE2::QuoteMeta(top)));
  if (top != entry && RE2::PartialMatch(code, package_import)) {
    return {"python3", "-m",
            replace_all(std::string(folder_of(entry)).append(stem_of(entry)), "/", ".")};
  }
  return {"python3", as_argument(entry)};
}

} // namespace

std::optional<Recipe> python_recipe(const Files& files, const SubmissionSettings& settings) {
  std::map<std::string, std::string> code;
  std::map<std::string, std::vector<std::string>> modules;
  for (const auto& [path, file] : files) {
    if (language_of(path) == Language::python) {
      code[path] = code_only(file.contents, Language::python);
      modules[std::string(module_name(path))].push_back(path);
    }
  }
  if (code.empty()) {
    return std::nullopt;
  }
  Uses uses;
  std::vector<std::string> all;
  std::vector<std::string> active;
  for (const auto& [path, text] : code) {
    std::set<std::string>& used = uses[path];
    for (const std::string& name : imported_names(text)) {
      if (const auto found = modules.find(name); found != modules.end()) {
        used.insert(nearest_to(path, found->second));
      }
    }
    all.push_back(path);
    const bool is_named = is_named_by(settings.main, path) || ascii_lower(stem_of(path)) == "main";
    if (is_named || (does_something(text) && !looks_set_aside(path))) {
      active.push_back(path);
    }
  }
  Recipe recipe = choose_entry(active.empty() ? all : active, files, uses, settings.main);
  // So that a syntax error is told once, as a compiler's is. With -I, a student's own enum.py or
  // random.py cannot stand in for the library's.
  recipe.build = {"python3", "-I", "-m", "py_compile", as_argument(recipe.entry)};
  recipe.run = run_command(recipe.entry, code.at(recipe.entry));
  return recipe;
}

} // namespace rehearse
