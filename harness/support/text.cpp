#include "support/text.hpp"

#include "support/unicode.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace rehearse {
namespace {

constexpr std::string_view white_space = " \t\n\r\v\f";

std::string quote_with_escapes(std::string_view word) {
  std::string quoted = "$'";
  for (const char byte : word) {
    const bool plain = byte >= ' ' && byte <= '~' && byte != '\\' && byte != '\'';
    quoted += plain ? std::string(1, byte) : escape_byte(byte);
  }
  return quoted + "'";
}

std::string quote_word(std::string_view word) {
  constexpr std::string_view harmless =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=/.,:@%";
  if (!word.empty() && word.find_first_not_of(harmless) == std::string_view::npos) {
    return std::string(word);
  }
  if (visible(word) != word) {
    return quote_with_escapes(word);
  }
  return "'" + replace_all(word, "'", R"('\'')") + "'";
}

} // namespace

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
  return trim_end(text);
}

std::string_view trim_end(std::string_view text) {
  return text.substr(0, text.find_last_not_of(white_space) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines = split(text, '\n');
  if (lines.back().empty()) {
    lines.pop_back();
  }
  return lines;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
  std::string joined;
  for (const std::string& part : parts) {
    if (&part != parts.data()) {
      joined += separator;
    }
    joined += part;
  }
  return joined;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string replaced;
  for (auto at = text.find(from); !from.empty() && at != std::string_view::npos;
       at = text.find(from)) {
    replaced.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return replaced.append(text);
}

std::string ascii_lower(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) {
    if (letter >= 'A' && letter <= 'Z') {
      letter = static_cast<char>(letter - 'A' + 'a');
    }
  }
  return lowered;
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string indent(std::string_view text, std::string_view prefix) {
  std::string indented;
  for (const std::string_view line : split_lines(text)) {
    if (!line.empty()) {
      indented.append(prefix).append(line);
    }
    indented += '\n';
  }
  return indented;
}

std::string count_of(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string shell_quote(std::span<const std::string> words) {
  std::vector<std::string> quoted;
  for (const std::string& word : words) {
    quoted.push_back(quote_word(word));
  }
  return join(quoted, " ");
}

} // namespace rehearse
