#pragma once

#include "match/normalizer.hpp"
#include "match/pattern.hpp"
#include "match/source.hpp"

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace rehearse {

// A text as the lines that are compared. The normalizer must outlive it.
class Document {
public:
  Document(Source source, const Normalizer& normalizer, bool has_prompt = false);

  std::size_t size() const { return lines_.size(); }
  std::string_view line(std::size_t index) const { return lines_[index].of(normal_.text()); }
  // `start_of` says from which byte on a line is kept, or gives nothing to leave it out.
  void keep_lines(const std::function<std::optional<std::size_t>(std::size_t)>& start_of);

  // For slips. A line that is put in another's place is not tried again as it was printed.
  void drop_lines(const std::function<bool(std::size_t)>& unwanted);
  void replace_line(std::size_t index, const MappedText& line);
  MappedText tidied_line(std::size_t index) const;

  bool has_left_out_lines() const { return has_left_out_lines_; }

  bool has_holes(std::size_t index) const;
  // {{...}} alone on its line.
  bool is_any_lines(std::size_t index) const;

  // A line with its holes put back: as it is compared, and as it was written.
  Template normal_template(std::size_t index) const;
  Template plain_template(std::size_t index) const;

  // It is not a whole line of the source: a rewrite has split that, or it was mended.
  bool is_fragment(std::size_t index) const;

  // The source's lines that a line came from, as they look.
  MappedText plain_line(std::size_t index) const;

  // Where in the source a part of a line came from, and the whole lines that the line came from.
  Span origin(std::size_t index, Span part) const;
  Span source_lines(std::size_t index) const;

  const Source& source() const { return source_; }
  const Normalizer& normalizer() const { return *normalizer_; }
  const RuleUses& rule_uses() const { return rule_uses_; }

private:
  Source source_;
  const Normalizer* normalizer_;
  RuleUses rule_uses_;
  MappedText normal_;
  // What `normal_` holds from here on was put in the place of other lines.
  std::size_t replacements_start_;
  std::vector<Span> lines_;
  bool has_left_out_lines_ = false;
};

// One line of a document, to be looked for in others.
//
// Tolerance must not touch what a hole matches, but until a line has matched we cannot know which
// text that is. So a line that fails in its tidied form is tried again as it was printed.
class LinePattern {
public:
  // With `numbers`, those in its literal text have that tolerance.
  LinePattern(const Document& document, std::size_t index, Pattern::Holes holes,
              std::optional<double> numbers = std::nullopt);

  std::optional<Captures> match_whole(const Document& other, std::size_t index) const;
  std::optional<Captures> find_last(const Document& other, std::size_t index) const;
  bool matches_tidied(std::string_view text) const { return normal_.match_whole(text).has_value(); }

private:
  using Attempt = std::function<std::optional<Pattern::Match>(const Pattern&, std::string_view)>;
  std::optional<Captures> try_both(const Document& other, std::size_t index,
                                   const Attempt& attempt) const;

  Pattern normal_;
  std::optional<Pattern> plain_;
};

} // namespace rehearse
