#include "judge/example.hpp"

#include "match/script.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace rehearse {
namespace {

Template nth_line(const Template& text, std::size_t index) {
  const std::string source = to_source(text);
  const std::vector<std::string_view> lines = split_lines(source);
  return index < lines.size() ? parse_template(lines[index]) : Template{};
}

} // namespace

Recording inputs_before(const Case& test, const Verdict& verdict) {
  Recording recording{.conditions = conditions_of(test), .care = Care::quick};
  for (const Typed& typed : verdict.typed) {
    recording.turns.push_back({.typed = typed});
  }
  recording.turns.emplace_back();
  return recording;
}

std::optional<std::string> example_for(const Case& test, const Verdict& verdict,
                                       const Recording& reference) {
  const std::size_t turn = verdict.typed.size();
  const Mismatch mismatch = verdict.mismatch.value_or(Mismatch{});
  Script script(test, Strictness::tolerant);
  for (std::size_t earlier = 0; earlier < std::min(turn, reference.turns.size()); ++earlier) {
    script.answer(earlier, reference.turns[earlier].output);
  }
  const std::optional<Template> expected = script.expected(turn);
  if (!expected || !mismatch.expected || turn >= reference.turns.size() ||
      !script.matches(turn, reference.turns[turn].output)) {
    return std::nullopt;
  }
  // Several of its lines may fit, and then the nearest to the wrong one counts.
  const Template wanted = nth_line(*expected, mismatch.expected->index);
  const std::size_t near = mismatch.actual.value_or(*mismatch.expected).index;
  const std::vector<std::string_view> lines = split_lines(reference.turns[turn].output);
  Matcher matcher(test.tolerance);
  std::optional<std::size_t> best;
  for (std::size_t index = 0; index < lines.size() && (!best || index + *best < 2 * near);
       ++index) {
    best = matcher.match(wanted, lines[index], false) ? index : best;
  }
  return best ? std::optional(std::string(trim_end(lines[*best]))) : std::nullopt;
}

} // namespace rehearse
