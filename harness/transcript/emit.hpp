#pragma once

// YAML that reads back as exactly the given text. yaml-cpp's emitter loses spaces at the edges of
// a block, and cannot write a part of a file.

#include "transcript/template.hpp"

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rehearse {

// On one line; the last two use quotes only where needed. All throw Error if the text is not UTF-8.
std::string yaml_quoted(std::string_view text);
std::string yaml_scalar(std::string_view text);
std::string yaml_list(std::span<const std::string> items);

// A `|` block, or a scalar where no block can hold the text. It is the value of a key in the
// column `key_column`, and has no newline at its end.
std::string yaml_block(std::string_view text, std::size_t key_column);

// The value of `expect` for these whole lines: a single plain line needs no block.
std::string yaml_lines(std::string_view lines, std::size_t key_column);

// The lines of a map as an item of a list, whose key is in the first column.
std::string yaml_item(std::string_view map);

// Writes templates as transcripts hold them, naming a snippet wherever one fits whole lines.
class TemplateWriter {
public:
  explicit TemplateWriter(const std::map<std::string, std::string>& snippets);

  std::string write(const Template& text) const;

  // Reads such text back, with the snippets filled in.
  Template read(std::string_view source) const;

private:
  struct Snippet {
    std::string name;
    std::string source;
  };

  std::map<std::string, std::string> definitions_;
  // The longest first.
  std::vector<Snippet> snippets_;
};

} // namespace rehearse
