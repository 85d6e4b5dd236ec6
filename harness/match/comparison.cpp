#include "match/comparison.hpp"

#include "match/locate.hpp"

#include <algorithm>

namespace rehearse {
namespace {

// A prompt that a later turn depends on cannot be ignored.
bool prompt_captures_anything(const Template& expected) {
  bool captures = false;
  for (const Template::Piece& piece : expected.pieces) {
    const auto* const literal = std::get_if<Template::Literal>(&piece);
    const auto* const capture = std::get_if<Template::Capture>(&piece);
    if (literal != nullptr && literal->text.find('\n') != std::string::npos) {
      captures = false;
    } else if (capture != nullptr && !capture->name.empty()) {
      captures = true;
    }
  }
  return captures;
}

// The source from the line before `first` to the line after `last`.
Span source_around(const Document& document, std::size_t first, std::size_t last) {
  return {first > 0 && first <= document.size() ? document.source_lines(first - 1).begin : 0,
          last + 1 < document.size() ? document.source_lines(last + 1).end
                                     : document.source().bytes().size()};
}

void add_rules_used(const Document& document, Span part, std::set<std::size_t>& rules) {
  for (const auto& [rule, places] : document.rule_uses()) {
    const auto touches = [&](Span place) {
      return place.end >= part.begin && place.begin <= part.end;
    };
    if (std::ranges::any_of(places, touches)) {
      rules.insert(rule);
    }
  }
}

} // namespace

Rules::Rules(const std::optional<Tolerance>& tolerance, std::span<const Template> only, bool piped)
    : normalizer(tolerance), selection(only, normalizer, piped) {
  if (!tolerance) {
    return;
  }
  mending = tolerance->mending;
  for (const Acceptance& acceptance : tolerance->accept) {
    if (const auto* const optional = std::get_if<OptionalLine>(&acceptance)) {
      append(optional_lines, line_patterns(optional->line, normalizer, Pattern::Holes::same));
    }
  }
}

Comparison::Comparison(const Rules& rules, const Template& expected, std::string_view output,
                       bool has_prompt, const Comparison* fuller)
    : sides_(sides_of(rules, expected, output, has_prompt, fuller)),
      alignment_(sides_.expected, sides_.printed, rules.optional_lines) {}

Comparison::Sides Comparison::sides_of(const Rules& rules, const Template& expected,
                                       std::string_view output, bool has_prompt,
                                       const Comparison* fuller) {
  has_prompt = has_prompt && !prompt_captures_anything(expected);
  Sides sides{{Source(expected), rules.normalizer, has_prompt},
              {Source(output), rules.normalizer, has_prompt}};
  if (rules.mending) {
    rules.mending->mend_expected(sides.expected);
    rules.mending->mend_printed(sides.printed, &sides.expected);
  }
  const Selection& selection = rules.selection;
  const bool after_prompts = selection.meets_prompts(sides.expected);
  selection.apply(sides.expected, after_prompts,
                  fuller != nullptr ? &fuller->sides_.expected : nullptr);
  selection.apply(sides.printed, after_prompts,
                  fuller != nullptr ? &fuller->sides_.printed : nullptr);
  return sides;
}

Mismatch Comparison::locate() {
  return locate_mismatch(sides_.expected, sides_.printed, alignment_);
}

std::size_t Comparison::lines_expected() const {
  std::size_t count = 0;
  for (std::size_t index = 0; index < sides_.expected.size(); ++index) {
    count += sides_.expected.is_any_lines(index) ? 0 : 1;
  }
  return count;
}

std::set<std::size_t> Comparison::rules_at_failure() const {
  const auto& [expected, printed] = sides_;
  const Alignment::Stop stop = alignment_.stop();
  // After {{...}}, or where lines are optional, the fault may lie anywhere further on.
  const std::optional<Alignment::Stop> search = alignment_.last_search();
  const Alignment::Stop first = search.value_or(stop);
  const bool is_open = search || alignment_.has_optional_lines();
  std::set<std::size_t> rules;
  add_rules_used(expected,
                 source_around(expected, std::min(first.expected, stop.expected),
                               is_open ? expected.size() : stop.expected),
                 rules);
  add_rules_used(printed,
                 source_around(printed, std::min(first.actual, stop.actual),
                               is_open ? printed.size() : stop.actual),
                 rules);
  return rules;
}

} // namespace rehearse
