#include "report/entry.hpp"
#include "report/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

namespace rehearse {
namespace {

// An unescaped "# TODO" in a name would turn a failure into a pass.
std::string escaped(std::string_view text) {
  return replace_all(replace_all(visible(text), "\\", "\\\\"), "#", "\\#");
}

// On one line, since the YAML reader of `prove` knows little else.
std::string yaml_string(std::string_view text) {
  const std::string inside = replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\"");
  return '"' + replace_all(inside, "\n", "\\n") + '"';
}

std::string diagnostics(const CaseResult& result) {
  std::string block =
      fmt::format("  ---\n  verdict: {}\n  file: {}\n", name_of(result.verdict.outcome),
                  yaml_string(visible(result.file.native())));
  if (result.verdict.turn) {
    block += fmt::format("  turn: {}\n", *result.verdict.turn);
  }
  return block + fmt::format("  message: {}\n  ...\n", yaml_string(message_of(result)));
}

} // namespace

std::string tap_report(Results results) {
  // `prove` refuses version 14, and readers of 14 accept 13.
  std::string text = fmt::format("TAP version 13\n1..{}\n", results.size());
  std::size_t number = 0;
  for (const CaseResult& result : results) {
    const std::string point = fmt::format("ok {} - {}", ++number, escaped(result.name));
    if (result.verdict.passed()) {
      text += point + '\n';
    } else if (result.verdict.outcome == Outcome::skipped) {
      text += fmt::format("{} # SKIP {}\n", point, escaped(result.verdict.reason));
    } else {
      text += fmt::format("not {}\n{}", point, diagnostics(result));
    }
  }
  return text;
}

} // namespace rehearse
