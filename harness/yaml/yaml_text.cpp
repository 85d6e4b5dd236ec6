#include "yaml/yaml_text.hpp"

#include "support/text.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

namespace rehearse {
namespace {

constexpr std::string_view unclosed_quote = "this quote is never closed; add the closing one";

// The offset after the quote that closes the one which `text` starts with.
std::size_t quoted_length(std::string_view text) {
  const char quote = text.front();
  const std::string_view escape = quote == '"' ? "\\" : "''";
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text.substr(at).starts_with(escape)) {
      ++at;
    } else if (text[at] == quote) {
      return at + 1;
    }
  }
  return nowhere;
}

void measure_quoted(Node& scalar, std::optional<std::size_t> parent_indent) {
  const std::string_view rest = scalar.source->text().substr(scalar.begin);
  const std::size_t length = quoted_length(rest);
  if (length == nowhere) {
    scalar.fail(unclosed_quote);
  }
  // yaml-cpp lets a quote run on over the keys that follow, up to the next quote.
  const std::vector<std::string_view> lines = split(rest.substr(0, length), '\n');
  for (std::size_t index = 1; parent_indent && index < lines.size(); ++index) {
    if (lines[index].find_first_not_of(' ') <= *parent_indent) {
      scalar.fail(unclosed_quote);
    }
  }
  scalar.end = scalar.begin + length;
}

void measure_plain(Node& scalar) {
  const std::string_view text = scalar.source->text();
  scalar.end = scalar.begin;
  // Folding changes only white space.
  for (const char byte : scalar.text) {
    if (byte != ' ' && byte != '\t' && byte != '\n') {
      scalar.end = std::min(text.find(byte, scalar.end), text.size() - 1) + 1;
    }
  }
}

void measure_block(Node& scalar, std::size_t parent_indent) {
  const YamlFile& source = *scalar.source;
  const std::string_view rest = source.text().substr(scalar.begin);
  const std::string_view header = rest.substr(0, rest.find_first_of(" \t\n"));
  const std::size_t digit = header.find_first_of("123456789");
  std::size_t indent = digit == nowhere ? 0 : parent_indent + (header[digit] - '0');
  const std::size_t header_end = source.line_end(scalar.begin);
  scalar.end = header_end;
  for (std::size_t at = header_end + 1; at < source.text().size(); at = source.line_end(at) + 1) {
    const std::string_view line = source.line(at);
    const std::size_t spaces = line.find_first_not_of(' ');
    if (spaces <= parent_indent) {
      refuse_tab_indent(source, at);
      break;
    }
    if (spaces != nowhere && indent == 0) {
      indent = spaces;
    }
    // Such a line that starts with # would pass for a comment.
    if (spaces < indent) {
      source.fail(at + spaces, "this line is indented less than the first line of its block; line "
                               "them up, or start the block with |2 if its first line begins with "
                               "spaces");
    }
    if (spaces != nowhere || contains(header, "+") || (indent > 0 && line.size() > indent)) {
      scalar.end = source.line_end(at);
    }
  }
  if (scalar.end == header_end) {
    scalar.fail(fmt::format("{} starts a block, but no indented lines follow; indent them, or {}",
                            header, advise_quotes(source, scalar.begin)));
  }
}

// Why YAML cannot take `value`, the rest of a line after its key or dash, as text.
std::optional<std::string> obstacle_in(std::string_view value) {
  static const RE2 fine(R"([|>][-+1-9]{0,2}(\s+#.*)?|\[.*\](\s+#.*)?|\{[^{].*\}(\s+#.*)?|#.*)");
  static const RE2 special(R"(^([*&!|>{}\[\]@`%,]|[-?:](\s|$)))");
  static const RE2 colon(R"(^[^#]*:(\s|$))");
  const re2::StringPiece piece(value.data(), value.size());
  if (RE2::FullMatch(piece, fine)) {
    return std::nullopt;
  }
  if (value.starts_with('"') || value.starts_with('\'')) {
    const std::string_view after = trim(value.substr(std::min(quoted_length(value), value.size())));
    if (after.empty() || after.starts_with('#')) {
      return std::nullopt;
    }
    return "text follows the closing quote";
  }
  if (RE2::PartialMatch(piece, special)) {
    return fmt::format("YAML gives a meaning to {} at the start of a value", value.front());
  }
  if (RE2::PartialMatch(piece, colon)) {
    return "YAML takes the colon in this text for the end of a key";
  }
  return std::nullopt;
}

// What comes along when YAML is copied from a web page.
void explain_paste(const YamlFile& source, std::size_t offset) {
  static const RE2 hard_space(R"(^([ -]*(?:[\w-]+:)?)\x{A0})");
  const std::string_view line = source.line(offset);
  if (std::string before; RE2::PartialMatch({line.data(), line.size()}, hard_space, &before)) {
    source.fail(source.line_start(offset) + before.size(),
                "this is a no-break space, which YAML takes for text; type an ordinary space");
  }
  if (line.starts_with("```")) {
    source.fail(source.line_start(offset), "this is a Markdown fence, not YAML; remove the line");
  }
}

void explain_line(const YamlFile& source, std::size_t offset) {
  static const RE2 entry(R"(\s*(?:(?:- +)*[\w-]+:[ \t]+|(?:- +)+)(\S.*?)\s*)");
  static const RE2 only_key(R"([\w-]+:)");
  refuse_tab_indent(source, offset);
  const std::string_view line = source.line(offset);
  re2::StringPiece found;
  if (!RE2::FullMatch({line.data(), line.size()}, entry, &found)) {
    return;
  }
  const std::string_view value(found.data(), found.size());
  const std::size_t begin = value.data() - source.text().data();
  if (!contains(line.substr(0, source.column(begin)), ":") && RE2::FullMatch(found, only_key)) {
    return;
  }
  if ((value.front() == '"' || value.front() == '\'') && quoted_length(value) == nowhere) {
    source.fail(begin, unclosed_quote);
  }
  if (const std::optional<std::string> obstacle = obstacle_in(value)) {
    const bool is_list = value.starts_with('[') && !contains(value, "]");
    source.fail(begin, fmt::format("{}; {}{}", *obstacle, is_list ? "close the list, or " : "",
                                   advise_quotes(source, begin)));
  }
}

} // namespace

void measure_scalar(Node& scalar, std::optional<std::size_t> parent_indent) {
  const char first = scalar.source->text()[scalar.begin];
  if (first == '"' || first == '\'') {
    scalar.style = Node::Style::quoted;
    measure_quoted(scalar, parent_indent);
  } else if (first == '|' || first == '>') {
    scalar.style = first == '|' ? Node::Style::literal : Node::Style::folded;
    measure_block(scalar, parent_indent.value_or(0));
  } else {
    measure_plain(scalar);
  }
}

std::string_view null_word_at(const YamlFile& source, std::size_t offset, bool is_key) {
  const std::string_view rest = source.text().substr(offset);
  for (const std::string_view word : {"~", "null", "Null", "NULL"}) {
    if (!rest.starts_with(word)) {
      continue;
    }
    // A value that is really absent is reported at the key that follows it.
    const char next = rest[rest.find_first_not_of(" \t", word.size())];
    if (is_key || contains("\n#,]}", {&next, 1})) {
      return word;
    }
  }
  return {};
}

void refuse_tab_indent(const YamlFile& source, std::size_t offset) {
  const std::string_view line = source.line(offset);
  const std::size_t first = line.find_first_not_of(' ');
  if (first != nowhere && line[first] == '\t' && !trim(line).empty()) {
    source.fail(source.line_start(offset) + first,
                "YAML does not allow a tab as indentation; indent with spaces");
  }
}

void explain_syntax_error(const YamlFile& source, std::size_t offset, std::size_t last_key,
                          std::string_view complaint) {
  if (contains(complaint, "escape") || contains(complaint, "hex number")) {
    source.fail(offset, "in double quotes a backslash starts an escape, and this is not one; use "
                        "single quotes, or double the backslash");
  }
  explain_paste(source, std::max<std::size_t>(source.line_start(offset), 1) - 1);
  explain_paste(source, offset);
  explain_line(source, last_key);
  explain_line(source, offset);
  source.fail(offset, fmt::format("this is not valid YAML ({}); check the indentation, and put "
                                  "text that holds punctuation in quotes",
                                  complaint));
}

std::string advise_quotes(const YamlFile& source, std::size_t offset) {
  return "put the text in quotes: " + in_quotes(source.line(offset).substr(source.column(offset)));
}

} // namespace rehearse
