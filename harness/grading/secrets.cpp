#include "grading/steps.hpp"
#include "process/bundled.hpp"
#include "suite/files.hpp"
#include "support/path.hpp"

#include <cstdlib>

namespace rehearse {
namespace {

void add_command(const Command& command, PathSet& paths) {
  bool names_a_file = false;
  for (const std::string& word : command.words) {
    const fs::path path = command.directory / word;
    const bool is_system_tool = path.parent_path() == "/usr/bin" || path.parent_path() == "/bin";
    if (!word.empty() && !is_system_tool && is_there(path)) {
      paths.insert(path);
      names_a_file = true;
    }
  }
  // Otherwise the first word is an interpreter, which submissions need too.
  if (names_a_file || command.words.empty() || command.words.size() > 1) {
    return;
  }
  for (const fs::path& folder : search_folders()) {
    if (folder != "/usr/bin" && folder != "/bin") {
      paths.insert(folder / command.words.front());
    }
  }
}

void add_own_folders(PathSet& paths) {
  const fs::path own_prefix = own_directory().parent_path();
  for (const fs::path& prefix : {own_prefix, fs::path("/usr"), fs::path("/usr/local")}) {
    for (const char* folder : {"libexec", "lib", "share", "share/doc", "src"}) {
      paths.insert(prefix / folder / "rehearse");
    }
  }
  paths.insert(bundled_program("pacman").value().parent_path());
  // A checkout that we were built in has the games' source and their suites.
  if (is_there(own_prefix / "CMakeCache.txt")) {
    paths.insert({own_prefix, own_prefix / "../games", own_prefix / "../transcripts",
                  own_prefix / "../.git"});
  }
}

} // namespace

std::vector<fs::path> secrets_of(std::span<const Case> cases) {
  PathSet paths;
  for (const Case& test : cases) {
    paths.insert(test.file);
    paths.insert(whole_path(test.file).parent_path());
    for (const fs::path& suite : suite_files_above(test.file)) {
      paths.insert(suite.parent_path());
    }
    add_command(test.suite->program.value_or(Command{}), paths);
    add_command(test.player.value_or(Command{}), paths);
    add_command(test.judge.value_or(Command{}), paths);
    paths.merge(data_of(test));
  }
  add_own_folders(paths);
  if (const char* const home = std::getenv("HOME")) {
    paths.insert(home);
  }
  return {paths.begin(), paths.end()};
}

} // namespace rehearse
