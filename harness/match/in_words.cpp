// An expression is described by trying samples on it, which works however it is written.
#include "match/in_words.hpp"

#include "support/text.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

namespace rehearse {
namespace {

bool takes(const RE2& pattern, const std::string& sample) {
  return RE2::FullMatch(sample, pattern);
}

bool takes_any(const RE2& pattern, const Words& samples) {
  return std::ranges::any_of(samples, [&](const auto& sample) { return takes(pattern, sample); });
}

std::string fraction_of(std::size_t decimals) {
  return decimals > 0 ? "." + std::string(decimals, '5') : "";
}

bool takes_number(const RE2& pattern, std::size_t decimals) {
  const std::string fraction = fraction_of(decimals);
  const Words wholes{"0",  "1",   "3",    "7",     "-7",     "12",
                     "42", "120", "2020", "12345", "123456", "  12"};
  return takes_any(pattern, mapped(wholes, [&](const auto& whole) { return whole + fraction; }));
}

std::optional<std::string> as_number(const RE2& pattern) {
  constexpr std::size_t most_decimals = 12;
  std::vector<std::size_t> lengths;
  for (std::size_t decimals = 0; decimals <= most_decimals; ++decimals) {
    if (takes_number(pattern, decimals)) {
      lengths.push_back(decimals);
    }
  }
  if (lengths.empty() || takes_any(pattern, {"x", "x1", "1x", "a1b2", "#", "| 1| 2|"})) {
    return std::nullopt;
  }
  // Or a student who printed 7 for 1\d would be asked for "a whole number".
  const std::string fraction = fraction_of(lengths[0]);
  if (!takes(pattern, "7" + fraction) || !takes(pattern, "42" + fraction)) {
    return "a number of a set form";
  }
  if (lengths.size() > 1) {
    return "a number";
  }
  return lengths[0] == 0 ? "a whole number" : "a number with " + count_of(lengths[0], "decimal");
}

// The plain words in the expression that are enough to match it.
std::optional<std::string> as_choice(const RE2& pattern) {
  static const RE2 syntax(R"(\\[pP]\{\w+\}|\\.|\[(?:\\.|[^\]])*\]|\(\?\w*:?|\{[\d,]*\})");
  static const RE2 phrase(R"(([\pL\pN](?:[\pL\pN ']*[\pL\pN])?))");
  std::string bare = pattern.pattern();
  RE2::GlobalReplace(&bare, syntax, "|");
  Words choices = matches_in(bare, phrase);
  std::erase_if(choices, [&](const std::string& choice) { return !takes(pattern, choice); });
  if (choices.empty()) {
    return std::nullopt;
  }
  const bool within_text =
      takes(pattern, "x " + choices.front()) || takes(pattern, choices.front() + " x");
  return fmt::format("{}\"{}\"", within_text ? "text with " : "", join(choices, "\" or \""));
}

std::string as_text(const RE2& pattern) {
  if (takes_any(pattern, {"Some text", "some text", "SOME TEXT"})) {
    return "some text";
  }
  if (takes_any(pattern, {"word", "Word", "WORD"})) {
    return "a word";
  }
  if (takes_any(pattern, {"a", "A", "y", "Y"})) {
    return "a letter";
  }
  if (takes_any(pattern, {"12:30", "12:30:45"}) && !takes(pattern, "#")) {
    return "a time";
  }
  if (takes_any(pattern, {"2020-11-12", "11/12/2020", "11.12.2020"}) && !takes(pattern, "#")) {
    return "a date";
  }
  return takes(pattern, " ") && !takes_any(pattern, {"#", "-", "."}) ? "spaces"
                                                                     : "text of a set form";
}

std::string describe_regex(const std::string& regex) {
  const RE2 pattern(regex, RE2::Quiet);
  return as_choice(pattern).value_or(as_number(pattern).value_or(as_text(pattern)));
}

std::string describe_hole(const Template::Piece& hole) {
  if (const auto* const capture = std::get_if<Template::Capture>(&hole)) {
    return describe_regex(capture->regex);
  }
  if (const auto* const number = std::get_if<Template::Number>(&hole)) {
    return fmt::format("a number within {} of {}", number->tolerance, number->value);
  }
  if (const auto* const reference = std::get_if<Template::Reference>(&hole)) {
    return fmt::format("the {} from before", reference->name);
  }
  return "anything";
}

} // namespace

std::string in_words(const Template::Piece& piece) {
  const auto* const literal = std::get_if<Template::Literal>(&piece);
  return literal != nullptr ? literal->text : fmt::format("‹{}›", describe_hole(piece));
}

std::string in_words(const Template& text) {
  return join(mapped(text.pieces, [](const auto& piece) { return in_words(piece); }), "");
}

} // namespace rehearse
