#pragma once

#include "support/list.hpp"
#include "transcript/files.hpp"
#include "transcript/template.hpp"

#include <array>
#include <optional>

namespace rehearse {

// The other tools whose rules `compare` can name.
constexpr std::array<std::string_view, 5> comparing_tools{"classroom", "cram", "kattis", "trycmd",
                                                          "vpl"};

// What a text has to be like. All that is given must hold.
struct TextCheck {
  // Where it starts in the case's file.
  int line = 0;
  std::optional<Template> whole;
  // Parts of the text. The first are in order.
  std::vector<Template> contains;
  std::vector<Template> lacks;
  // All of its lines.
  std::optional<Template> any_order;
  // One of the tools and its options, and what is expected in that tool's own notation.
  Words compare;
  Words with;
};

// An entry of `creates`.
struct FileCheck {
  // `present` also means, against the reference, the same as the reference's.
  enum class Kind { present, absent, text, bytes };
  Kind kind = Kind::present;
  // Its line serves every kind.
  TextCheck text;
  GivenFile same_as;
};

// All that it holds, but for `with`.
inline std::vector<Template> patterns_in(const TextCheck& check) {
  std::vector<Template> patterns = check.contains;
  append(patterns, check.lacks);
  append(patterns, {check.whole.value_or(Template{}), check.any_order.value_or(Template{})});
  return patterns;
}

} // namespace rehearse
