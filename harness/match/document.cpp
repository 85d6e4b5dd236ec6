#include "match/document.hpp"

#include "match/numbers.hpp"
#include "support/text.hpp"

namespace rehearse {
namespace {

Pattern::Options options_for(const Document& document, Pattern::Holes holes, bool padded) {
  Pattern::Options options = document.normalizer().pattern_options();
  options.holes = holes;
  options.padded = padded;
  return options;
}

std::optional<Pattern::Match> last_match(const Pattern& pattern, std::string_view text) {
  std::optional<Pattern::Match> last = pattern.search(text, 0);
  while (last && last->whole.size() > 0) {
    std::optional<Pattern::Match> next = pattern.search(text, last->whole.end);
    if (!next || next->whole.size() == 0) {
      break;
    }
    last = std::move(next);
  }
  return last;
}

} // namespace

Document::Document(Source source, const Normalizer& normalizer, bool has_prompt)
    : source_(std::move(source)), normalizer_(&normalizer),
      normal_(normalizer.normalize(source_, has_prompt, rule_uses_)),
      replacements_start_(normal_.text().size()) {
  const std::string& text = normal_.text();
  for (std::size_t start = 0; start < text.size(); start = lines_.back().end + 1) {
    lines_.push_back({start, text.find('\n', start)});
  }
}

void Document::keep_lines(const std::function<std::optional<std::size_t>(std::size_t)>& start_of) {
  std::vector<Span> kept;
  for (std::size_t index = 0; index < lines_.size(); ++index) {
    if (const std::optional<std::size_t> start = start_of(index)) {
      kept.push_back({lines_[index].begin + *start, lines_[index].end});
    }
  }
  has_left_out_lines_ = kept.size() < lines_.size();
  lines_ = std::move(kept);
}

void Document::drop_lines(const std::function<bool(std::size_t)>& unwanted) {
  keep_lines([&](std::size_t index) {
    return unwanted(index) ? std::nullopt : std::optional<std::size_t>(0);
  });
}

void Document::replace_line(std::size_t index, const MappedText& line) {
  const std::size_t begin = normal_.text().size();
  normal_.append(line, {0, line.text().size()});
  lines_[index] = {begin, normal_.text().size()};
}

MappedText Document::tidied_line(std::size_t index) const {
  MappedText line;
  line.append(normal_, lines_[index]);
  return line;
}

bool Document::has_holes(std::size_t index) const {
  return contains(line(index), placeholder_start);
}

bool Document::is_any_lines(std::size_t index) const {
  const Template anything{{Template::Anything{}}};
  return line(index).size() == placeholder_size && normal_template(index) == anything &&
         trim_end(plain_line(index).text()) == line(index);
}

bool Document::is_fragment(std::size_t index) const {
  const Span line = lines_[index];
  if (line.begin >= replacements_start_) {
    return true;
  }
  const Span whole = source_lines(index);
  const auto comes_from_it = [&](std::size_t offset) {
    const std::size_t place = normal_.origin({offset, offset}).begin;
    return place >= whole.begin && place < whole.end;
  };
  return (line.begin >= 2 && comes_from_it(line.begin - 2)) ||
         (line.end + 1 < replacements_start_ && comes_from_it(line.end + 1));
}

Template Document::normal_template(std::size_t index) const {
  return source_.restore_holes(normal_, lines_[index]);
}

Template Document::plain_template(std::size_t index) const {
  const MappedText plain = plain_line(index);
  const std::string_view text = plain.text();
  const std::size_t end = trim_end(text).size();
  const std::size_t begin = normalizer_->ignored().spacing ? end - trim(text).size() : 0;
  return source_.restore_holes(plain, {begin, end});
}

MappedText Document::plain_line(std::size_t index) const {
  return normalizer_->plain(source_, source_lines(index));
}

Span Document::origin(std::size_t index, Span part) const {
  const Span line = lines_[index];
  if (part.size() == 0 && part.begin == line.size() && line.size() > 0) {
    const std::size_t end = normal_.origin(line).end;
    return {end, end};
  }
  return normal_.origin({line.begin + part.begin, line.begin + part.end});
}

Span Document::source_lines(std::size_t index) const {
  return source_.whole_lines(normal_.origin(lines_[index]));
}

LinePattern::LinePattern(const Document& document, std::size_t index, Pattern::Holes holes,
                         std::optional<double> numbers)
    : normal_(with_loose_numbers(document.normal_template(index), numbers),
              options_for(document, holes, false)) {
  if (!document.normalizer().exact() && !document.is_fragment(index)) {
    plain_.emplace(with_loose_numbers(document.plain_template(index), numbers),
                   options_for(document, holes, true));
  }
}

std::optional<Captures> LinePattern::match_whole(const Document& other, std::size_t index) const {
  return try_both(other, index, &Pattern::match_whole);
}

std::optional<Captures> LinePattern::find_last(const Document& other, std::size_t index) const {
  return try_both(other, index, last_match);
}

std::optional<Captures> LinePattern::try_both(const Document& other, std::size_t index,
                                              const Attempt& attempt) const {
  const std::string& printed = other.source().bytes();
  Captures captures;
  if (const std::optional<Pattern::Match> match = attempt(normal_, other.line(index))) {
    for (const auto& [name, span] : match->captures) {
      captures[name] = other.origin(index, span).of(printed);
    }
    return captures;
  }
  if (!plain_ || other.is_fragment(index)) {
    return std::nullopt;
  }
  const MappedText plain = other.plain_line(index);
  if (const std::optional<Pattern::Match> match = attempt(*plain_, plain.text())) {
    for (const auto& [name, span] : match->captures) {
      captures[name] = plain.origin(span).of(printed);
    }
    return captures;
  }
  return std::nullopt;
}

} // namespace rehearse
