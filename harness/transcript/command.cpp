#include "transcript/command.hpp"

#include "support/text.hpp"

namespace rehearse {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

std::string moved(const std::string& path, const fs::path& from, const fs::path& to) {
  if (fs::path(path).is_absolute()) {
    return path;
  }
  const fs::path absolute = (from / path).lexically_normal();
  const fs::path result = to.empty() ? absolute : absolute.lexically_relative(to);
  return result.has_filename() ? result : result.parent_path();
}

} // namespace

bool is_class_path_option(std::string_view word) {
  return word == "-cp" || word == "-classpath" || word == "--class-path";
}

Words relocated(Words words, const fs::path& from, const fs::path& to) {
  if (from == to) {
    return words;
  }
  std::error_code unknown;
  bool finds_classes = false;
  for (std::size_t index = 0; index < words.size(); ++index) {
    std::string& word = words[index];
    if (index > 0 && is_class_path_option(words[index - 1])) {
      Words entries;
      for (const std::string_view entry : split(word, ':')) {
        entries.push_back(moved(std::string(entry), from, to));
      }
      word = join(entries, ":");
      finds_classes = true;
    } else if ((index > 0 || contains(word, "/")) && fs::is_regular_file(from / word, unknown)) {
      word = moved(word, from, to);
      finds_classes = finds_classes || index > 0;
    }
  }
  if (fs::path(words.front()).filename() == "java" && !finds_classes) {
    words.insert(words.begin() + 1, {"-cp", moved(".", from, to)});
  }
  return words;
}

} // namespace rehearse
