#pragma once

#include "match/mapped_text.hpp"
#include "match/pattern.hpp"
#include "match/source.hpp"
#include "transcript/tolerance.hpp"

#include <optional>
#include <vector>

namespace rehearse {

// Takes out of a text all that a tolerance lets differ, but for the case of letters, which stays so
// that patterns see it.
class Normalizer {
public:
  // With no tolerance, not even line endings are touched.
  explicit Normalizer(const std::optional<Tolerance>& tolerance);

  // Every line of the result ends in a newline. `has_prompt`: an unfinished last line is a prompt.
  MappedText normalize(const Source& source, bool has_prompt) const;

  // A part with only its colours taken out.
  MappedText plain(const Source& source, Span part) const;

  bool exact() const { return exact_; }
  const Ignored& ignored() const { return ignored_; }
  Pattern::Options pattern_options() const;

private:
  struct Replacement {
    Pattern from;
    Template to;
  };

  void add(const Spellings& spellings);
  void add(const Rewrite& rewrite);
  Template tidy_template(const Template& text) const;
  MappedText tidy_white_space(const MappedText& text) const;

  bool exact_;
  Ignored ignored_;
  std::vector<Replacement> replacements_;
};

} // namespace rehearse
