#include "language/command.hpp"

#include "language/language.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rehearse {
namespace {

std::string moved(const std::string& path, const fs::path& from, const fs::path& to) {
  if (fs::path(path).is_absolute()) {
    return path;
  }
  const fs::path absolute = (from / path).lexically_normal();
  const fs::path result = to.empty() ? absolute : absolute.lexically_relative(to);
  return result.has_filename() ? result : result.parent_path();
}

bool is_search_path_option(std::string_view word) {
  return is_among(word, of_all_languages(&LanguageFacts::search_path_options));
}

// Null unless the command starts with a language's usual launcher.
const Language* language_launched_by(const Words& command) {
  const auto found = std::ranges::find_if(languages(), [&](const Language* language) {
    const Words& launchers = language->facts.launchers;
    return !command.empty() && !launchers.empty() && file_name_of(command[0]) == launchers[0];
  });
  return found != languages().end() ? *found : nullptr;
}

Words fit_to_locale(Words command, Locale locale) {
  const Language* const language = language_launched_by(command);
  if (language != nullptr && locale == Locale::usual) {
    const Words& options = language->facts.locale_options;
    command.insert(command.begin() + 1, options.begin(), options.end());
  }
  return command;
}

Words with_paths_moved(
    Words words, const fs::path& from, const fs::path& to,
    const std::function<bool(std::size_t index, const std::string& word)>& is_path) {
  bool finds_code = false;
  for (std::size_t index = 0; index < words.size(); ++index) {
    std::string& word = words[index];
    if (index > 0 && is_search_path_option(words[index - 1])) {
      Words entries;
      for (const std::string_view entry : split(word, ':')) {
        entries.push_back(moved(std::string(entry), from, to));
      }
      word = join(entries, ":");
      finds_code = true;
    } else if ((index > 0 || contains(word, "/")) && is_path(index, word)) {
      word = moved(word, from, to);
      finds_code = finds_code || index > 0;
    }
  }
  const Language* const language = language_launched_by(words);
  if (language != nullptr && !language->facts.search_path_options.empty() && !finds_code) {
    words.insert(words.begin() + 1, {language->facts.search_path_options[0], moved(".", from, to)});
  }
  return words;
}

} // namespace

bool is_launcher(std::string_view word) {
  static const Words others{"perl", "ruby", "php",  "lua", "Rscript", "dotnet",  "mono",
                            "sh",   "bash", "dash", "zsh", "env",     "valgrind"};
  const std::string_view name = file_name_of(word);
  const std::string_view plain = name.substr(0, name.find_last_not_of("0123456789.") + 1);
  return is_among(plain, others) || is_among(plain, of_all_languages(&LanguageFacts::launchers));
}

Words relocated(Words words, const fs::path& from, const fs::path& to) {
  const auto is_path = [&](std::size_t /*index*/, const std::string& word) {
    return is_file(from / word);
  };
  return from == to ? words : with_paths_moved(std::move(words), from, to, is_path);
}

Words started_from_anywhere(Words words, const fs::path& from, const FindFile& find) {
  const std::size_t length = program_length(words);
  const auto is_path = [&](std::size_t index, const std::string& word) {
    const std::optional<fs::perms> file = find(word);
    // On a drive from Windows, every file may be executed.
    const bool is_executable =
        file && (*file & fs::perms::owner_exec) != fs::perms::none && extension_of(word).empty();
    return index == 0 || (file && (index < length || is_code(word) || is_executable));
  };
  return with_paths_moved(std::move(words), from, {}, is_path);
}

std::size_t program_length(std::span<const std::string> words) {
  std::size_t length = 1;
  while (length < words.size() && is_launcher(words[length - 1])) {
    while (length < words.size() &&
           (words[length].starts_with('-') || contains(words[length], "=") ||
            is_search_path_option(words[length - 1]))) {
      ++length;
    }
    ++length;
  }
  return std::min(length, words.size());
}

Words fit_to_memory(Words command, std::uint64_t limit) {
  if (const Language* const language = language_launched_by(command)) {
    const Words options = language->memory_options(limit);
    command.insert(command.begin() + 1, options.begin(), options.end());
  }
  return command;
}

Words fit_launchers(Words command, std::uint64_t memory_limit, Locale locale) {
  const bool is_shell_line = command.size() > 2 && command[0] == "sh" && command[1] == "-c";
  if (!is_shell_line) {
    return fit_to_locale(std::move(command), locale);
  }
  for (const std::string& launcher : of_all_languages(&LanguageFacts::launchers)) {
    const Words fitted = fit_to_memory(fit_to_locale({launcher}, locale), memory_limit);
    if (fitted.size() > 1 && contains(command[2], launcher)) {
      command[2].insert(
          0, fmt::format("{}() {{ command {} \"$@\"; }}; ", launcher, shell_quote(fitted)));
    }
  }
  return command;
}

} // namespace rehearse
