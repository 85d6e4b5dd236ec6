#pragma once

#include "support/list.hpp"
#include "transcript/template.hpp"

#include <array>
#include <memory>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

namespace rehearse {

// The `ignore` key.
struct Ignored {
  bool blank_lines = false;
  bool spacing = false;
  bool letter_case = false;
  bool color = false;
  bool prompts = false;

  bool operator==(const Ignored&) const = default;
};

struct IgnoreWord {
  std::string_view word;
  bool Ignored::*flag;
};

inline constexpr std::array ignore_words{
    IgnoreWord{"blank-lines", &Ignored::blank_lines}, IgnoreWord{"spacing", &Ignored::spacing},
    IgnoreWord{"case", &Ignored::letter_case}, IgnoreWord{"color", &Ignored::color},
    IgnoreWord{"prompts", &Ignored::prompts}};

// Words that count as the same. There are at least two, and none is empty.
struct Spellings {
  Words words;
  bool operator==(const Spellings&) const = default;
};

// Replaces every match of `from`, which may span lines. `to` holds only literal text and
// references to the captures of `from`.
struct Rewrite {
  Template from;
  Template to;
  bool operator==(const Rewrite&) const = default;
};

// A whole line that the output may leave out.
struct OptionalLine {
  Template line;
  bool operator==(const OptionalLine&) const = default;
};

using Acceptance = std::variant<Spellings, Rewrite, OptionalLine>;

struct Mending;

// How far output may stray from the expected text and still pass.
struct Tolerance {
  Ignored ignore;
  std::vector<Acceptance> accept;
  // One program's slips, which no file gives. Null until they have been looked for.
  std::shared_ptr<const Mending> mending;
  // Two numbers are the same within this, absolute or relative to the expected one.
  std::optional<double> numbers;

  bool operator==(const Tolerance&) const = default;
};

} // namespace rehearse
