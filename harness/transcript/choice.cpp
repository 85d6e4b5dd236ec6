#include "transcript/choice.hpp"

#include "support/error.hpp"
#include "yaml/yaml_file.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

namespace rehearse {
namespace {

[[noreturn]] void fail_choice(std::string_view text) {
  throw Error(fmt::format("the braces in {} are not a number to draw; write {{{{1..10}}}} or "
                          "{{{{5..29 by 2}}}}, the lower number first",
                          in_quotes(text)));
}

void add_text(Choice& choice, std::string_view written) {
  std::optional<std::string> text;
  try {
    text = literal_text(parse_template(written));
  } catch (const TemplateError&) {
    fail_choice(written);
  }
  if (!text) {
    fail_choice(written);
  }
  if (!text->empty()) {
    choice.parts.emplace_back(std::move(*text));
  }
}

} // namespace

std::optional<Range> parse_range(std::string_view text) {
  static const RE2 form(R"(\s*([-+]?\d{1,18})\s*\.\.\s*([-+]?\d{1,18})\s*)");
  Range range;
  if (!RE2::FullMatch({text.data(), text.size()}, form, &range.low, &range.high) ||
      range.low > range.high) {
    return std::nullopt;
  }
  return range;
}

Choice parse_choice(std::string_view text) {
  static const RE2 draw(R"((\{\{([-+\d\s]+\.\.[-+\d\s]+?)(?:\s+by\s+(\d+)\s*)?\}\}))");
  Choice choice;
  re2::StringPiece whole;
  std::string ends;
  std::string step_text;
  while (RE2::PartialMatch({text.data(), text.size()}, draw, &whole, &ends, &step_text)) {
    const std::size_t begin = whole.data() - text.data();
    add_text(choice, text.substr(0, begin));
    const std::optional<Range> range = parse_range(ends);
    const std::int64_t step = step_text.empty() ? 1 : parse_integer(step_text).value_or(0);
    if (!range || step < 1) {
      fail_choice(text.substr(begin, whole.size()));
    }
    const std::int64_t last = range->high - (range->high - range->low) % step;
    choice.parts.emplace_back(Choice::Draw{range->low, last, step});
    text.remove_prefix(begin + whole.size());
  }
  add_text(choice, text);
  return choice;
}

std::string draw_text(const Choice& choice, const std::function<std::int64_t(std::int64_t)>& pick) {
  std::string text;
  for (const Choice::Part& part : choice.parts) {
    if (const auto* const draw = std::get_if<Choice::Draw>(&part)) {
      text += std::to_string(draw->low + draw->step * pick(draw->count()));
    } else {
      text += std::get<std::string>(part);
    }
  }
  return text;
}

} // namespace rehearse
