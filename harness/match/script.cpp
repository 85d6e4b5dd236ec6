#include "match/script.hpp"

#include "support/sha256.hpp"

#include <algorithm>

namespace rehearse {
namespace {

template <typename Piece>
bool holds(const Template& text) {
  return std::ranges::any_of(
      text.pieces, [](const auto& piece) { return std::holds_alternative<Piece>(piece); });
}

bool captures_by_name(const Template& text) {
  return std::ranges::any_of(text.pieces, [](const Template::Piece& piece) {
    const auto* const capture = std::get_if<Template::Capture>(&piece);
    return capture != nullptr && !capture->name.empty();
  });
}

} // namespace

Matcher matcher_for(const Case& test, Strictness strictness, std::size_t step) {
  const bool exact = strictness == Strictness::exact;
  return Matcher(exact ? std::nullopt : std::optional(test.tolerance), test.only,
                 test.steps.at(step).piped_input.has_value());
}

std::string reading_for_player(const Case& test, const Recording& recording) {
  if (!test.player || !test.tolerance.mending) {
    return {};
  }
  const bool has_objected = recording.player_verdict && !recording.player_verdict->passed;
  Matcher matcher = matcher_for(test, Strictness::tolerant, recording.step);
  std::string read;
  bool is_mended = false;
  for (const RecordedTurn& turn : recording.turns) {
    // The last turn made no difference to the player, unless it found fault.
    if (turn.typed || has_objected) {
      const std::string mended = matcher.mended(turn.output);
      is_mended = is_mended || mended != turn.output;
      read += mended + '\0';
    }
  }
  constexpr std::size_t digits = 16;
  return is_mended ? sha256(read).substr(0, digits) : "";
}

Script::Script(const Case& test, Strictness strictness, std::size_t step)
    : step_(test.steps.at(step)), matcher_(matcher_for(test, strictness, step)) {}

std::optional<Captures> Script::match(std::size_t turn, std::string_view output) {
  const std::optional<Template>& expected = step_.turns.at(turn).expected;
  if (!expected) {
    return Captures{};
  }
  if (!holds<Template::Reference>(*expected)) {
    return matcher_.match(*expected, output, expects_wait(turn));
  }
  return matcher_.match(fill_in(*expected, captures_), output, expects_wait(turn));
}

bool Script::matches(std::size_t turn, std::string_view output) {
  return match(turn, output).has_value();
}

bool Script::match_and_capture(std::size_t turn, std::string_view output) {
  std::optional<Captures> found = match(turn, output);
  for (auto& [name, value] : found.value_or(Captures{})) {
    captures_[name] = std::move(value);
  }
  return found.has_value();
}

Mismatch Script::explain(std::size_t turn, std::string_view output) {
  const Template expected = fill_in(step_.turns.at(turn).expected.value_or(Template{}), captures_);
  return matcher_.explain(expected, output, expects_wait(turn));
}

std::optional<Typed> Script::answer(std::size_t turn, std::string_view output) {
  const Turn& planned = step_.turns.at(turn);
  if (planned.expected && captures_by_name(*planned.expected) &&
      !holds<Template::Reference>(fill_in(*planned.expected, captures_))) {
    match_and_capture(turn, output);
  }
  if (!planned.input) {
    return std::nullopt;
  }
  std::optional<std::string> bytes = literal_text(fill_in(planned.input->text, captures_));
  return bytes ? std::optional(Typed{planned.input->kind, std::move(*bytes)}) : std::nullopt;
}

std::optional<Template> Script::expected(std::size_t turn) const {
  const std::optional<Template>& planned = step_.turns.at(turn).expected;
  if (!planned) {
    return std::nullopt;
  }
  Template filled = fill_in(*planned, captures_);
  return holds<Template::Reference>(filled) ? std::nullopt : std::optional(std::move(filled));
}

bool Script::expects_output(std::size_t turn) const {
  const std::optional<Template>& expected = step_.turns.at(turn).expected;
  return expected && !expected->pieces.empty();
}

bool Script::expects_wait(std::size_t turn) const {
  return step_.turns.at(turn).input || step_.exit.kind == ExpectedExit::Kind::waiting;
}

std::string Script::expectation(std::size_t turn) const {
  const std::optional<Template>& expected = step_.turns.at(turn).expected;
  return (expects_wait(turn) ? "waits" : "ends") + (expected ? ":" + to_source(*expected) : "");
}

} // namespace rehearse
