#include "match/selection.hpp"

#include "support/text.hpp"

#include <boost/iterator/counting_iterator.hpp>

#include <algorithm>

namespace rehearse {
namespace {

constexpr std::string_view prompt_marks = "?:>";
// The program's own prompt may end in any way.
constexpr std::string_view prompt_marks_or_space = "?:> ";

bool starts_with_label(const Template& line) {
  const auto* const first =
      line.pieces.empty() ? nullptr : std::get_if<Template::Literal>(&line.pieces.front());
  return first != nullptr && std::ranges::any_of(first->text, is_letter);
}

bool has_line_in(const Document& document, Span part) {
  // The first line that does not end before it.
  using Index = boost::counting_iterator<std::size_t>;
  const auto ends_before = [&](std::size_t line) {
    return document.source_lines(line).end < part.begin;
  };
  const std::size_t first = *std::partition_point(Index(0), Index(document.size()), ends_before);
  return first < document.size() && document.source_lines(first).begin <= part.end;
}

} // namespace

std::vector<LinePattern> line_patterns(const Template& text, const Normalizer& normalizer,
                                       Pattern::Holes holes) {
  const Document document(Source(text), normalizer);
  std::vector<LinePattern> patterns;
  patterns.reserve(document.size());
  for (std::size_t index = 0; index < document.size(); ++index) {
    patterns.emplace_back(document, index, holes);
  }
  return patterns;
}

Selection::Selection(std::span<const Template> only, const Normalizer& normalizer, bool piped)
    : filters_(!only.empty()) {
  for (const Template& line : only) {
    const std::vector<LinePattern> patterns = line_patterns(line, normalizer, Pattern::Holes::any);
    append(whole_, patterns);
    if (piped && starts_with_label(line) && !patterns.empty()) {
      labelled_.push_back(patterns.front());
    }
  }
}

bool Selection::meets_prompts(const Document& expected) const {
  for (std::size_t index = 0; index < expected.size() && !labelled_.empty(); ++index) {
    if (end_of_prompt(expected.line(index), prompt_marks) && !selects_whole(expected, index)) {
      return true;
    }
  }
  return false;
}

void Selection::apply(Document& document, bool after_prompts, const Document* also) const {
  if (!filters_) {
    return;
  }
  document.keep_lines([&](std::size_t index) -> std::optional<std::size_t> {
    if (document.is_any_lines(index) || selects_whole(document, index)) {
      return 0;
    }
    const std::optional<std::size_t> start =
        after_prompts ? end_of_prompt(document.line(index), prompt_marks_or_space) : std::nullopt;
    if (!start && also != nullptr && has_line_in(*also, document.source_lines(index))) {
      return 0;
    }
    return start;
  });
}

bool Selection::selects_whole(const Document& document, std::size_t index) const {
  return std::ranges::any_of(whole_, [&](const LinePattern& pattern) {
    return pattern.match_whole(document, index).has_value();
  });
}

std::optional<std::size_t> Selection::end_of_prompt(std::string_view line,
                                                    std::string_view marks) const {
  constexpr std::size_t longest_prompts = 2000;
  for (auto mark = line.find_first_of(marks); mark < longest_prompts;
       mark = line.find_first_of(marks, mark + 1)) {
    const std::size_t start = std::min(line.find_first_not_of(' ', mark + 1), line.size());
    const auto matches = [&](const LinePattern& pattern) {
      return pattern.matches_tidied(line.substr(start));
    };
    if (std::ranges::any_of(labelled_, matches)) {
      return start;
    }
  }
  return std::nullopt;
}

} // namespace rehearse
