#pragma once

// What yaml-cpp does not tell, read from the file's own text.

#include "yaml/yaml.hpp"

#include <cstddef>
#include <optional>
#include <string_view>

namespace rehearse {

// Sets the style and the end of a scalar whose text and beginning are known. `parent_indent` is
// the column of its key or its dash, and is absent inside brackets. Throws TranscriptError on a
// quote that is not closed, an empty block, or a block that ends before it seems to.
void measure_scalar(Node& scalar, std::optional<std::size_t> parent_indent);

// The `null` or `~` that stands at the offset, if any: yaml-cpp reports them as no value at all.
std::string_view null_word_at(const YamlFile& source, std::size_t offset, bool is_key);

// Throws TranscriptError if a tab indents the line.
void refuse_tab_indent(const YamlFile& source, std::size_t offset);

// Throws the TranscriptError that best explains yaml-cpp's `complaint`. The cause is often on the
// line of the last key that was read.
[[noreturn]] void explain_syntax_error(const YamlFile& source, std::size_t offset,
                                       std::size_t last_key, std::string_view complaint);

// "put the text in quotes: '...'", for the rest of the line.
std::string advise_quotes(const YamlFile& source, std::size_t offset);

} // namespace rehearse
