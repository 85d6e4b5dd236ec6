#include "authoring/new_case.hpp"

#include "authoring/keyboard.hpp"
#include "replay/bundled.hpp"
#include "support/file.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "transcript/load.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include <unistd.h>

namespace rehearse {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

fs::path folder_of(const fs::path& file) {
  return fs::weakly_canonical(fs::absolute(file).parent_path());
}

fs::path nearest_existing(fs::path folder) {
  while (!fs::exists(folder)) {
    folder = folder.parent_path();
  }
  return folder;
}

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

void claim_file(const fs::path& file, bool force) {
  const std::string extension = ascii_lower(file.extension().string());
  if (fs::is_directory(file) || (extension != ".yaml" && extension != ".yml")) {
    throw Error(fmt::format("{} cannot be a case; name a file that ends in .yaml", file.string()));
  }
  if (file.stem() == "suite") {
    throw Error(fmt::format("{} is the name of a suite's settings; choose another", file.string()));
  }
  const fs::path folder = nearest_existing(folder_of(file));
  if (!fs::is_directory(folder) || access(folder.c_str(), W_OK) != 0) {
    throw Error(fmt::format("cannot write {}: {} is not a folder that you may write in",
                            file.string(), folder.string()));
  }
  if (fs::exists(fs::symlink_status(file)) && !force &&
      !confirm(visible(file.string()) + " exists. Overwrite it?")) {
    throw Error(fmt::format("{} exists; choose another name, or add --force", file.string()));
  }
}

Case inherited_by(const fs::path& file) {
  const fs::path nearest = nearest_existing(folder_of(file));
  return load_suite(fs::is_directory(nearest) ? nearest : nearest.parent_path());
}

Case blank_case(const fs::path& file, Case inherited) {
  inherited.file = file;
  inherited.name = file.stem().string();
  inherited.against_reference = false;
  inherited.player.reset();
  return inherited;
}

std::vector<Turn> turns_expecting(std::span<const RecordedTurn> turns) {
  std::vector<Turn> expecting;
  for (const RecordedTurn& turn : turns) {
    expecting.push_back({.expected = Template::literal(turn.output)});
    if (turn.typed) {
      expecting.back().input = {turn.typed->kind, Template::literal(turn.typed->bytes)};
    }
  }
  return expecting;
}

void save_case(const fs::path& file, std::string_view text) {
  fs::create_directories(folder_of(file));
  write_file(file, text);
}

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
