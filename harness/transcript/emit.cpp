#include "transcript/emit.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace rehearse {
namespace {

bool is_printable(std::string_view text) {
  return visible(text) == text;
}

bool can_be_plain(std::string_view text) {
  if (text.empty() || !is_printable(text) || ascii_lower(text) == "null") {
    return false;
  }
  const auto first = static_cast<unsigned char>(text.front());
  const bool is_option = first == '-' && text.size() > 1 && text[1] != ' ';
  const bool starts_well =
      std::isalnum(first) != 0 || first >= 0x80 || contains("(./_$+", text.substr(0, 1));
  return (starts_well || is_option) && !contains(text, ": ") && !contains(text, " #") &&
         !text.ends_with(':') && !text.ends_with(' ');
}

std::string escaped(const Character& character) {
  if (!character.code_point) {
    throw Error(fmt::format("a transcript cannot hold the byte {} in a name or an argument",
                            escape_byte(character.bytes.front())));
  }
  switch (*character.code_point) {
  case '\n':
    return "\\n";
  case '\t':
    return "\\t";
  case '"':
  case '\\':
    return fmt::format("\\{}", character.bytes);
  default:
    break;
  }
  const auto number = static_cast<std::uint32_t>(*character.code_point);
  if (is_printable(character.bytes)) {
    return std::string(character.bytes);
  }
  return number > 0xFFFF ? fmt::format("\\U{:08X}", number) : fmt::format("\\u{:04X}", number);
}

bool fits_a_block(std::string_view text) {
  const std::vector<std::string_view> lines = split_lines(text);
  return !trim(text).empty() && std::ranges::all_of(lines, [](std::string_view line) {
    return (line.empty() || !trim(line).empty()) && is_printable(replace_all(line, "\t", ""));
  });
}

} // namespace

std::string yaml_quoted(std::string_view text) {
  if (is_printable(text) && text.find_first_of("\\\"") != nowhere) {
    return "'" + replace_all(text, "'", "''") + "'";
  }
  std::string written = "\"";
  for (const Character character : Characters(text)) {
    written += escaped(character);
  }
  return written + '"';
}

std::string yaml_scalar(std::string_view text) {
  return can_be_plain(text) ? std::string(text) : yaml_quoted(text);
}

std::string yaml_list(std::span<const std::string> items) {
  Words written;
  for (const std::string& item : items) {
    written.push_back(item.find_first_of(",[]{}?:") == nowhere ? yaml_scalar(item)
                                                               : yaml_quoted(item));
  }
  return "[" + join(written, ", ") + "]";
}

std::string yaml_block(std::string_view text, std::size_t key_column) {
  if (!fits_a_block(text)) {
    return yaml_quoted(text);
  }
  const char first = text[text.find_first_not_of('\n')];
  std::string block = first == ' ' || first == '\t' ? "|2" : "|";
  block += text.ends_with("\n\n") ? "+" : "";
  block += text.ends_with('\n') ? "" : "-";
  for (const std::string_view line : split_lines(text)) {
    block += '\n';
    block.append(line.empty() ? 0 : key_column + 2, ' ');
    block += line;
  }
  return block;
}

std::string yaml_lines(std::string_view lines, std::size_t key_column) {
  const std::string_view line = lines.substr(0, lines.size() - 1);
  return can_be_plain(line) ? std::string(line) : yaml_block(lines, key_column);
}

std::string yaml_item(std::string_view map) {
  return map.empty() ? "  - {}\n" : indent(map, "    ").replace(2, 1, "-");
}

TemplateWriter::TemplateWriter(const std::map<std::string, std::string>& snippets)
    : definitions_(snippets) {
  for (const auto& [name, definition] : snippets) {
    if (std::string source = to_source(read(definition)); !trim(source).empty()) {
      snippets_.push_back({name, std::move(source)});
    }
  }
  std::ranges::stable_sort(snippets_, [](const Snippet& one, const Snippet& other) {
    return one.source.size() > other.source.size();
  });
}

Template TemplateWriter::read(std::string_view source) const {
  Template text;
  for (const Template::Piece& piece : parse_template(source).pieces) {
    const auto* const reference = std::get_if<Template::Reference>(&piece);
    if (reference != nullptr && definitions_.contains(reference->name)) {
      text.append(read(definitions_.at(reference->name)));
    } else {
      text.append(piece);
    }
  }
  return text;
}

std::string TemplateWriter::write(const Template& text) const {
  const std::string source = to_source(text);
  std::string written;
  for (std::string_view rest = source; !rest.empty();) {
    const auto snippet = std::ranges::find_if(snippets_, [&](const Snippet& each) {
      const std::size_t size = each.source.size();
      return rest.starts_with(each.source) && (rest.size() == size || rest[size] == '\n');
    });
    const std::string_view taken =
        rest.substr(0, snippet != snippets_.end() ? snippet->source.size() : rest.find('\n'));
    rest.remove_prefix(taken.size());
    if (snippet != snippets_.end()) {
      written += "{{" + snippet->name + "}}";
    } else if (!taken.empty() && trim(taken).empty() && !rest.empty()) {
      // In a block, nobody could tell such a line from an empty one.
      written += fmt::format("{{{{'{}'}}}}", taken);
    } else {
      written += taken;
    }
    written += rest.substr(0, 1);
    rest.remove_prefix(rest.empty() ? 0 : 1);
  }
  return written;
}

} // namespace rehearse
