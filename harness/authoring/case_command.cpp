#include "authoring/case_command.hpp"

#include "authoring/new_case.hpp"
#include "replay/bundled.hpp"
#include "support/text.hpp"

#include <re2/re2.h>

#include <algorithm>

namespace rehearse {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

bool is_file(const fs::path& path) {
  std::error_code unknown;
  return fs::is_regular_file(path, unknown);
}

// The same words for two commands that start the same files.
Words resolved(const Command& command) {
  Words words = command.words;
  for (std::string& word : words) {
    const bool is_first = &word == &words.front();
    const std::optional<fs::path> bundled = is_first ? bundled_program(word) : std::nullopt;
    const fs::path path = bundled.value_or(command.directory / word);
    word = is_file(path) ? fs::canonical(path).string() : word;
  }
  return words;
}

} // namespace

std::size_t program_length(std::span<const std::string> words) {
  static const RE2 interpreter(
      "(java|python|pypy|node|nodejs|perl|ruby|php|lua|Rscript|dotnet|mono|sh|bash|dash|zsh|env|"
      "valgrind)[0-9.]*");
  std::size_t length = 1;
  while (length < words.size() &&
         RE2::FullMatch(fs::path(words[length - 1]).filename().string(), interpreter)) {
    while (length < words.size() &&
           (words[length].starts_with('-') || is_class_path_option(words[length - 1]))) {
      ++length;
    }
    ++length;
  }
  return std::min(length, words.size());
}

void set_command(Case& test, const Command& command) {
  const Words& words = command.words;
  const Words suites = test.program ? resolved(*test.program) : Words{};
  const Words ours = resolved(command);
  std::size_t length = suites.size();
  if (length == 0 || length > ours.size() ||
      !std::equal(suites.begin(), suites.end(), ours.begin())) {
    length = program_length(words);
    const fs::path folder = folder_of(test.file);
    const Words program(words.begin(), words.begin() + static_cast<std::ptrdiff_t>(length));
    test.program = {relocated(program, fs::weakly_canonical(command.directory), folder), folder};
  }
  test.args.assign(words.begin() + static_cast<std::ptrdiff_t>(length), words.end());
}

void set_command_in_place(Case& test, const Command& command) {
  const auto args =
      command.words.begin() + static_cast<std::ptrdiff_t>(program_length(command.words));
  const fs::path folder = folder_of(test.file);
  Words program{"env", "-C", fs::weakly_canonical(command.directory).lexically_relative(folder)};
  program.insert(program.end(), command.words.begin(), args);
  test.program = {program, folder};
  test.args.assign(args, command.words.end());
}

Command as_typed(const Command& program, std::span<const std::string> args) {
  Command command = program;
  std::string& first = command.words.front();
  if (!contains(first, "/") && is_file(command.directory / first)) {
    first.insert(0, "./");
  }
  command.words.insert(command.words.end(), args.begin(), args.end());
  return command;
}

} // namespace rehearse
