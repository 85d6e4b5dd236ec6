#include "grading/build/entry.hpp"
#include "grading/build/recipe.hpp"
#include "grading/source/functions.hpp"
#include "grading/source/language.hpp"
#include "support/text.hpp"

#include <re2/re2.h>

#include <algorithm>

namespace rehearse {
namespace {

bool is_native(const std::string& path) {
  return language_of(path) == Language::c || language_of(path) == Language::cpp;
}

// GCC, too, takes a capital .C for C++.
bool is_cpp(const std::string& path) {
  return language_of(path) == Language::cpp || path.ends_with(".C");
}

bool defines_main(const std::string& source) {
  static const RE2 main(R"((?:^|[^\w.:>])main\s*\([^;{}]*\)[^;{}()]*\{)", RE2::Latin1);
  return RE2::PartialMatch(code_only(source, Language::cpp), main);
}

Uses includes_of(const Files& files) {
  static const RE2 include(R"((?m)^\s*#\s*include\s*["<]([^">\n]+))", RE2::Latin1);
  std::map<std::string, std::vector<std::string>, std::less<>> by_name;
  for (const auto& [path, file] : files) {
    by_name[std::string(file_name_of(path))].push_back(path);
  }
  Uses includes;
  for (const auto& [path, file] : files) {
    if (!is_native(path)) {
      continue;
    }
    std::set<std::string>& included = includes[path];
    const std::string code = code_only(file.contents, Language::cpp);
    re2::StringPiece rest(file.contents);
    for (re2::StringPiece name; RE2::FindAndConsume(&rest, include, &name);) {
      const auto found = by_name.find(file_name_of({name.data(), name.size()}));
      const bool commented_out = code[name.data() - file.contents.data() - 1] == ' ';
      if (found != by_name.end() && !commented_out) {
        included.insert(nearest_to(path, found->second));
      }
    }
  }
  return includes;
}

// Those that are compiled by themselves: not a header, and not included by another file.
std::vector<std::string> units_of(const Uses& includes) {
  std::set<std::string> included;
  for (const auto& [path, used] : includes) {
    if (!looks_set_aside(path)) {
      included.insert(used.begin(), used.end());
    }
  }
  std::vector<std::string> units;
  for (const auto& [path, used] : includes) {
    if (!is_header(path) && !included.contains(path)) {
      units.push_back(path);
    }
  }
  return units;
}

// The units to link with `main`: of several with one name the nearest, and no tests or backups
// unless a header says that they belong.
std::set<std::string> helpers_of(const std::string& main, const std::vector<std::string>& helpers,
                                 const Uses& includes) {
  std::set<std::string_view> header_stems;
  const std::set<std::string> headers = reach_of(main, includes);
  for (const std::string& header : headers) {
    header_stems.insert(stem_of(header));
  }
  std::map<std::string_view, std::vector<std::string>> by_name;
  for (const std::string& path : helpers) {
    if (looks_set_aside(main) || !looks_set_aside(path) || header_stems.contains(stem_of(path))) {
      by_name[file_name_of(path)].push_back(path);
    }
  }
  std::set<std::string> chosen;
  for (const auto& [name, paths] : by_name) {
    chosen.insert(nearest_to(main, paths));
  }
  return chosen;
}

// A name is only a hint: setup.c, or a second util.c, belongs if it has a function that the program
// lacks, and none that it has.
void add_needed_helpers(Recipe& recipe, const std::vector<std::string>& helpers, const Files& files,
                        const Uses& includes) {
  std::map<std::string, Functions> left_out;
  for (const std::string& path : helpers) {
    if (!recipe.sources.contains(path)) {
      left_out[path] = functions_in(files.at(path).contents);
    }
  }
  Functions program;
  std::set<std::string> added = recipe.sources;
  while (!left_out.empty()) {
    for (const std::string& path : added) {
      program.add(functions_in(files.at(path).contents));
    }
    const std::set<std::string> lacking = program.lacking();
    std::vector<std::string> needed;
    for (const auto& [path, functions] : left_out) {
      if (functions.define_any_of(lacking) && !functions.clash_with(program)) {
        needed.push_back(path);
      }
    }
    if (needed.empty()) {
      return;
    }
    const std::string chosen = nearest_to(recipe.entry, needed);
    left_out.erase(chosen);
    added = reach_of(chosen, includes);
    std::erase_if(added, [&](const std::string& path) { return recipe.sources.contains(path); });
    recipe.sources.insert(added.begin(), added.end());
  }
}

// "program", unless a folder has that name.
std::string free_name(const Files& files) {
  std::string name = "program";
  while (std::ranges::any_of(
      files, [&](const auto& file) { return file.first.starts_with(name + "/"); })) {
    name += '_';
  }
  return name;
}

std::vector<std::string> compiler_command(const Files& files, const std::set<std::string>& sources,
                                          const std::vector<std::string>& units) {
  const auto compiled_as_cpp = [&](const std::string& unit) {
    return sources.contains(unit) && is_cpp(unit);
  };
  // Without this, g++ takes C for C++, which is what a student who never wrote it relies on.
  const bool links_to_c = std::ranges::any_of(sources, [&](const std::string& source) {
    return contains(files.at(source).contents, "extern \"C\"");
  });
  // No optimisation, as when students try their own work: it changes what faulty code does.
  std::vector<std::string> words = std::ranges::any_of(units, compiled_as_cpp)
                                       ? std::vector<std::string>{"g++", "-std=gnu++20"}
                                       : std::vector<std::string>{"gcc", "-std=gnu17", "-fcommon"};
  std::set<std::string> folders;
  for (const std::string& source : sources) {
    if (folders.emplace(folder_of(source)).second) {
      words.insert(words.end(), {"-idirafter", "./" + std::string(folder_of(source))});
    }
  }
  words.insert(words.end(), {"-o", free_name(files)});
  for (const std::string& unit : units) {
    if (sources.contains(unit)) {
      if (links_to_c) {
        words.insert(words.end(), {"-x", is_cpp(unit) ? "c++" : "c"});
      }
      words.push_back(as_argument(unit));
    }
  }
  words.insert(words.end(), {"-lm", "-pthread"});
  return words;
}

} // namespace

std::optional<Recipe> native_recipe(const Files& files, const SubmissionSettings& settings) {
  const Uses includes = includes_of(files);
  const std::vector<std::string> units = units_of(includes);
  if (units.empty()) {
    return std::nullopt;
  }
  std::vector<std::string> mains;
  std::vector<std::string> helpers;
  for (const std::string& unit : units) {
    (defines_main(files.at(unit).contents) ? mains : helpers).push_back(unit);
  }
  // If we see no `main`, a macro may hide it; and if not, the linker says so best.
  if (mains.empty()) {
    mains = {units.front()};
  }
  Uses uses = includes;
  for (const std::string& main : mains) {
    uses[main].merge(helpers_of(main, helpers, includes));
  }
  Recipe recipe = choose_entry(mains, files, uses, settings.main);
  add_needed_helpers(recipe, helpers, files, includes);
  recipe.build = compiler_command(files, recipe.sources, units);
  recipe.run = {"./" + free_name(files)};
  return recipe;
}

} // namespace rehearse
