#pragma once

#include "yaml/yaml.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace rehearse {

// Changes values in a YAML file, and leaves every other byte as it is.
class YamlEditor {
public:
  enum class Form {
    scalar,
    block,
    // Whole lines, of which the last newline is implied.
    lines,
  };
  struct Value {
    std::string text;
    Form form = Form::scalar;
  };

  // The file must outlive the editor. `only_quotes` gives up blocks, whose meaning the lines
  // around them can change.
  YamlEditor(const YamlFile& file, bool only_quotes) : file_(file), only_quotes_(only_quotes) {}

  // Each takes a map and one of its values that is text. They throw Error if that is shared
  // through an anchor.
  void set(const Node& map, const Node& old, const Value& value);
  void add_before(const Node& map, const Node& sibling, std::string_view key, const Value& value);
  void add_after(const Node& map, const Node& sibling, std::string_view key, const Value& value);
  // Where taking the key out would take more with it, makes it empty.
  void remove(const Node& map, const Node& old);

  // Adds a key at the end of the file's outermost map.
  void append(const Node& root, std::string_view key, std::string_view word);

  std::string result() const;

private:
  struct Edit {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
  };

  std::string format(const Node& map, const Node& beside, const Value& value) const;
  std::string_view comment_of(const Node& value) const;
  std::size_t key_column(const Node& value) const { return file_.column(value.key_begin); }

  const YamlFile& file_;
  bool only_quotes_;
  std::vector<Edit> edits_;
};

} // namespace rehearse
