#include "grading/build/entry.hpp"
#include "grading/build/recipe.hpp"
#include "grading/source/language.hpp"
#include "support/text.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

namespace rehearse {
namespace {

struct JavaFile {
  std::string package;
  // Where the `package` statement is.
  std::size_t package_start = 0;
  std::size_t package_size = 0;
  std::vector<std::string> types;
  std::string public_type;
  // As the launcher names it, without the package: "Game" or "Game$Inner".
  std::string main_class;
  // Every name in the code, and those in strings if it loads classes by name.
  std::set<std::string> words;
};

using JavaFiles = std::map<std::string, JavaFile>;

// Follows the braces, to know which class each declaration is in.
void read_declarations(const std::string& code, JavaFile& file) {
  static const RE2 piece(
      R"(([{};])|(\bpublic\b)|(?:^|[^\w.$]|\b)(?:class|interface|enum|record)\s+)"
      R"(([\pL_$][\pL\pN_$]*)|(\bvoid\s+main\s*\((?:[^(),]*String[^(),]*|\s*)\)))");
  std::vector<std::string> open;
  std::string declared;
  bool is_public = false;
  re2::StringPiece rest(code);
  for (std::string sign, modifier, type, main;
       RE2::FindAndConsume(&rest, piece, &sign, &modifier, &type, &main);) {
    if (!type.empty() && open.empty()) {
      file.types.push_back(type);
      file.public_type = is_public ? type : file.public_type;
    }
    if (!main.empty() && contains(main, "String") && !open.empty() &&
        (file.main_class.empty() || open == std::vector{file.public_type})) {
      file.main_class = join(open, "$");
    }
    if (sign == "{") {
      open.push_back(declared);
    } else if (sign == "}" && !open.empty()) {
      open.pop_back();
    }
    declared = type;
    is_public = !modifier.empty() || (is_public && sign.empty());
  }
}

JavaFile read_java(const std::string& source) {
  static const RE2 package(R"((\bpackage\s+([\pL\pN_$.\s]+);))");
  static const RE2 word(R"(([\pL_$][\pL\pN_$]*))");
  const std::string code = code_only(source, Language::java);
  JavaFile file;
  re2::StringPiece statement;
  if (RE2::PartialMatch(code, package, &statement, &file.package)) {
    std::erase_if(file.package, [](char letter) { return trim({&letter, 1}).empty(); });
    file.package_start = statement.data() - code.data();
    file.package_size = statement.size();
  }
  read_declarations(code, file);
  re2::StringPiece rest(code);
  for (std::string found; RE2::FindAndConsume(&rest, word, &found);) {
    file.words.insert(found);
  }
  static const RE2 named_class(R"re("(?:[\w.]+\.)?(\w+)")re");
  rest = contains(code, "forName") ? source : re2::StringPiece();
  for (std::string found; RE2::FindAndConsume(&rest, named_class, &found);) {
    file.words.insert(found);
  }
  return file;
}

JavaFiles read_all_java(const Files& files) {
  JavaFiles java;
  for (const auto& [path, file] : files) {
    if (language_of(path) == Language::java) {
      java[path] = read_java(file.contents);
    }
  }
  return java;
}

// Like javac given one file, we build only what the program uses, so a JUnit test does no harm.
Uses uses_of(const JavaFiles& java) {
  // By the type's name, and then its package.
  std::map<std::string, std::map<std::string, std::vector<std::string>>> homes;
  for (const auto& [path, file] : java) {
    for (const std::string& type : file.types) {
      homes[type][file.package].push_back(path);
    }
  }
  Uses uses;
  for (const auto& [path, file] : java) {
    std::set<std::string>& used = uses[path];
    for (const std::string& word : file.words) {
      const auto found = homes.find(word);
      if (found == homes.end() || std::ranges::count(file.types, word) > 0) {
        continue;
      }
      for (const auto& [package, paths] : found->second) {
        const std::string last_part = package.substr(package.rfind('.') + 1);
        if (package == file.package || file.words.contains(last_part)) {
          used.insert(nearest_to(path, paths));
        }
      }
    }
  }
  return uses;
}

std::string class_path(const Files& files) {
  std::string path = ".";
  for (const auto& [name, file] : files) {
    if (extension_of(name) == ".jar" && !contains(name, ":")) {
      path += ":" + name;
    }
  }
  return path;
}

bool lacks_package_folder(const std::string& path, const JavaFile& file) {
  return !file.package.empty() &&
         !folder_of(path).ends_with(replace_all(file.package, ".", "/") + "/");
}

bool can_be_started(const std::string& path, const JavaFile& file) {
  // Such a file is a copy that could not be renamed, because the original is there.
  const bool is_misnamed = !file.public_type.empty() && file.public_type != stem_of(path);
  return !file.main_class.empty() && !is_misnamed;
}

std::vector<std::string> compiler_command(const Files& files,
                                          const std::set<std::string>& sources) {
  // A quick start matters more to javac than its top speed.
  std::vector<std::string> words{"javac", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
                                 "-J-XX:-UsePerfData", "-J-Xmx768m"};
  // Annotation processors would be the student's code, run while building.
  words.insert(words.end(),
               {"-proc:none", "-encoding", "UTF-8", "-cp", class_path(files), "-d", "."});
  for (const std::string& path : sources) {
    words.push_back(as_argument(path));
  }
  return words;
}

void name_files_after_classes(Files& files, Repairs& repairs) {
  for (const auto& [path, file] : read_all_java(files)) {
    const std::string stem =
        file.public_type.empty() ? std::string(stem_of(path)) : file.public_type;
    const std::string wanted = fmt::format("{}{}.java", folder_of(path), stem);
    if (wanted != path && !files.contains(wanted)) {
      rename_file(files, path, wanted);
      repairs.push_back(fmt::format("Renamed {} to {}, after its class.", path, wanted));
    }
  }
}

} // namespace

void repair_java(Files& files, const SubmissionSettings& settings, Repairs& repairs) {
  name_files_after_classes(files, repairs);
  const JavaFiles java = read_all_java(files);
  std::set<std::string> packages;
  for (const auto& [path, file] : java) {
    // Where a file is in its package's folder, or imports from the package, it is all meant.
    if (lacks_package_folder(path, file)) {
      packages.insert(file.package);
    }
  }
  if (packages.size() != 1) {
    return;
  }
  const std::string package = *packages.begin();
  const auto names_package = [&](const auto& file) {
    return contains(files.at(file.first).contents, "import " + package + ".") ||
           contains(files.at(file.first).contents, "import static " + package + ".");
  };
  const bool mixed =
      std::ranges::any_of(java, [](const auto& file) { return file.second.package.empty(); });
  const bool run_without =
      !settings.run.empty() && !contains(join(settings.run, " "), package + ".");
  if ((!mixed && !run_without) || std::ranges::any_of(java, names_package)) {
    return;
  }
  for (const auto& [path, file] : java) {
    if (file.package == package) {
      files.at(path).contents.replace(file.package_start, file.package_size, "");
    }
  }
  repairs.push_back(fmt::format("Removed `package {};`, which has no folder.", package));
}

std::optional<Recipe> java_recipe(const Files& files, const SubmissionSettings& settings) {
  const JavaFiles java = read_all_java(files);
  if (java.empty()) {
    return std::nullopt;
  }
  std::vector<std::string> candidates;
  for (const auto& [path, file] : java) {
    if (can_be_started(path, file)) {
      candidates.push_back(path);
    }
  }
  Recipe recipe;
  if (candidates.empty()) {
    // The compiler's messages may show why there is no place to start.
    for (const auto& [path, file] : java) {
      recipe.sources.insert(path);
    }
  } else {
    recipe = choose_entry(candidates, files, uses_of(java), settings.main);
    const JavaFile& entry = java.at(recipe.entry);
    const std::string main = entry.package + (entry.package.empty() ? "" : ".") + entry.main_class;
    recipe.run = {"java", "-cp", class_path(files), main};
    if (lacks_package_folder(recipe.entry, entry)) {
      recipe.notes.push_back(
          fmt::format("The package {} has no folder; ran the class as {}.", entry.package, main));
    }
  }
  recipe.build = compiler_command(files, recipe.sources);
  return recipe;
}

} // namespace rehearse
