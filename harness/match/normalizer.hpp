#pragma once

#include "match/mapped_text.hpp"
#include "match/pattern.hpp"
#include "match/replacement.hpp"
#include "match/source.hpp"
#include "transcript/tolerance.hpp"

#include <map>
#include <optional>
#include <vector>

namespace rehearse {

// For each rule of `accept` that changed a text, by its place in the list: where in the source.
using RuleUses = std::map<std::size_t, std::vector<Span>>;

// Takes out of a text all that a tolerance lets differ, but for the case of letters, which stays so
// that patterns see it.
class Normalizer {
public:
  // With no tolerance, not even line endings are touched.
  explicit Normalizer(const std::optional<Tolerance>& tolerance);

  // Every line of the result ends in a newline. `has_prompt`: an unfinished last line is a prompt.
  MappedText normalize(const Source& source, bool has_prompt, RuleUses& uses) const;

  // For one tidied line. A rule that would split or empty it is passed over.
  MappedText with_rules_applied(MappedText line) const;

  // A part as it looks: without ignored colours, and with one code for characters that look alike.
  MappedText plain(const Source& source, Span part) const;

  bool exact() const { return exact_; }
  const Ignored& ignored() const { return ignored_; }
  const std::optional<double>& numbers() const { return numbers_; }
  Pattern::Options pattern_options() const;

private:
  Replacement replacement_for(const Spellings& spellings) const;
  Replacement replacement_for(const Rewrite& rewrite) const;
  Template tidy_template(const Template& text) const;
  MappedText tidy_white_space(const MappedText& text) const;

  bool exact_;
  Ignored ignored_;
  std::optional<double> numbers_;
  // By their places in `accept`.
  std::map<std::size_t, Replacement> replacements_;
};

} // namespace rehearse
