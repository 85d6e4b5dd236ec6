#include "judge/verdict.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <array>

namespace rehearse {
namespace {

// In the order of the enumeration.
constexpr std::array<std::string_view, 13> outcome_names{
    "pass",        "wrong-output", "wrong-exit",   "crashed",      "ended-early",
    "wants-input", "time-limit",   "memory-limit", "output-limit", "build-failed",
    "broken-rule", "skipped",      "harness-error"};

std::string last_lines(std::string_view text) {
  constexpr std::size_t most_bytes = 800;
  constexpr std::size_t most_lines = 8;
  const std::vector<std::string_view> lines = split_lines(tail(trim_end(text), most_bytes));
  const auto shown = static_cast<std::ptrdiff_t>(std::min(lines.size(), most_lines));
  return join(std::vector<std::string>(lines.end() - shown, lines.end()), "\n");
}

} // namespace

std::string_view name_of(Outcome outcome) {
  return outcome_names.at(static_cast<std::size_t>(outcome));
}

std::optional<Outcome> outcome_named(std::string_view name) {
  const auto* const found = std::ranges::find(outcome_names, name);
  if (found == outcome_names.end()) {
    return std::nullopt;
  }
  return static_cast<Outcome>(found - outcome_names.begin());
}

bool is_failure(Outcome outcome) {
  return outcome != Outcome::pass && outcome != Outcome::skipped &&
         outcome != Outcome::harness_error;
}

Verdict harness_error(std::string reason) {
  return {.outcome = Outcome::harness_error, .reason = std::move(reason)};
}

Verdict verdict_at(const Recording& recording, std::size_t turn, Outcome outcome,
                   std::string reason) {
  Verdict verdict{.outcome = outcome, .reason = std::move(reason), .turn = turn + 1};
  for (std::size_t index = 0; index < turn; ++index) {
    verdict.typed.push_back(recording.turns.at(index).typed.value_or(Typed{}));
  }
  if (turn + 1 == recording.turns.size()) {
    verdict.last_stderr = last_lines(recording.ignored_stderr);
  }
  return verdict;
}

Verdict with_last_output(Verdict verdict, const Recording& recording) {
  verdict.last_output = last_lines(recording.turns.at(verdict.turn.value_or(1) - 1).output);
  return verdict;
}

} // namespace rehearse
