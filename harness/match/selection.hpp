#pragma once

#include "match/document.hpp"

#include <optional>
#include <span>
#include <vector>

namespace rehearse {

// A pattern for each line of the text.
std::vector<LinePattern> line_patterns(const Template& text, const Normalizer& normalizer,
                                       Pattern::Holes holes);

// The `only` key: which lines are compared.
class Selection {
public:
  // `piped`: nothing is echoed, so what follows a prompt shares its line.
  Selection(std::span<const Template> only, const Normalizer& normalizer, bool piped);

  // Some expected line is selected only once a prompt is taken off its start.
  bool meets_prompts(const Document& expected) const;

  // Leaves out the lines that are not selected. `also` is the same text, and what it has is kept.
  void apply(Document& document, bool after_prompts, const Document* also = nullptr) const;

private:
  bool selects_whole(const Document& document, std::size_t index) const;
  std::optional<std::size_t> end_of_prompt(std::string_view line, std::string_view marks) const;

  bool filters_;
  std::vector<LinePattern> whole_;
  // Those that start with a word, and so can be told from the end of some other line.
  std::vector<LinePattern> labelled_;
};

} // namespace rehearse
