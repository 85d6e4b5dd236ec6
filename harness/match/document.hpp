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
  void keep_lines(const std::function<bool(std::size_t)>& wanted);

  bool has_holes(std::size_t index) const;
  // {{...}} alone on its line.
  bool is_any_lines(std::size_t index) const;

  // A line with its holes put back: as it is compared, and as it was written.
  Template normal_template(std::size_t index) const;
  Template plain_template(std::size_t index) const;

  // A rewrite has made several lines of one, and this is one of them.
  bool is_fragment(std::size_t index) const;

  // The source's lines that a line came from, with nothing but colours taken out.
  MappedText plain_line(std::size_t index) const;

  // Where in the source a part of a line came from, and the whole lines that the line came from.
  Span origin(std::size_t index, Span part) const;
  Span source_lines(std::size_t index) const;

  const Source& source() const { return source_; }
  const Normalizer& normalizer() const { return *normalizer_; }

private:
  Source source_;
  const Normalizer* normalizer_;
  MappedText normal_;
  std::vector<Span> lines_;
};

// One line of a document, to be looked for in others.
//
// Tolerance must not touch what a hole matches, but until a line has matched we cannot know which
// text that is. So a line that fails in its tidied form is tried again as it was printed.
class LinePattern {
public:
  LinePattern(const Document& document, std::size_t index, Pattern::Holes holes);

  std::optional<Captures> match_whole(const Document& other, std::size_t index) const;
  std::optional<Captures> find_last(const Document& other, std::size_t index) const;
  bool matches_empty_line() const { return normal_.match_whole("").has_value(); }

private:
  using Attempt = std::function<std::optional<Pattern::Match>(const Pattern&, std::string_view)>;
  std::optional<Captures> try_both(const Document& other, std::size_t index,
                                   const Attempt& attempt) const;

  Pattern normal_;
  std::optional<Pattern> plain_;
};

} // namespace rehearse
