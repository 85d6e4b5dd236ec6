#include "match/mismatch.hpp"

#include "match/numbers.hpp"
#include "support/difference.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "support/units.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>

namespace rehearse {
namespace {

constexpr std::size_t longest_quoted = 40;

std::string in_double_quotes(std::string_view text) {
  return fmt::format("\"{}\"", visible(text));
}

// The marked part, widened to the whole of the number that it lies in.
std::string number_around(const MarkedLine& line) {
  constexpr std::string_view digits = "0123456789.-";
  std::string number = line.before.substr(line.before.find_last_not_of(digits) + 1) + line.marked +
                       line.after.substr(0, line.after.find_first_not_of(digits));
  return number.ends_with('.') ? number.substr(0, number.size() - 1) : number;
}

std::string describe_numbers(const MarkedLine& expected, const MarkedLine& actual) {
  const std::string wanted = number_around(expected);
  const std::string printed = number_around(actual);
  if (!parse_number(wanted) || !parse_number(printed) || wanted == printed ||
      wanted.size() + printed.size() > 2 * longest_quoted) {
    return {};
  }
  return is_same_number(wanted, printed)
             ? fmt::format("The number is right, but should be written {}, not {}.", wanted,
                           printed)
             : fmt::format("The number should be {}, not {}.", wanted, printed);
}

std::string describe_edit(const std::string& wanted, const std::string& printed) {
  if (wanted.size() > longest_quoted || printed.size() > longest_quoted) {
    return {};
  }
  const auto wanted_mark = name_of_mark(wanted);
  const auto printed_mark = name_of_mark(printed);
  if (printed.empty()) {
    return wanted_mark ? fmt::format("Only the {} is missing.", *wanted_mark)
                       : fmt::format("{} is missing.", in_double_quotes(wanted));
  }
  if (wanted.empty()) {
    return printed_mark ? fmt::format("There is one {} too many.", *printed_mark)
                        : fmt::format("{} should not be there.", in_double_quotes(printed));
  }
  if (wanted_mark && printed_mark) {
    return fmt::format("The {} should be a {}.", *printed_mark, *wanted_mark);
  }
  return {};
}

std::string as_it_looks(std::string line) {
  static const RE2 space(R"(\p{Zs})");
  static const RE2 unseen(R"(\p{Cf})");
  RE2::GlobalReplace(&line, space, " ");
  RE2::GlobalReplace(&line, unseen, "");
  return line;
}

std::string describe_unseen(const MarkedLine& expected, const MarkedLine& actual) {
  if (with_accents_joined(expected.text()) == with_accents_joined(actual.text())) {
    return "The lines look the same, but one writes an accent as a combining mark of its own.";
  }
  if (as_it_looks(expected.text()) == as_it_looks(actual.text())) {
    return "The lines look the same, but one has a special space or an invisible character.";
  }
  return {};
}

std::string describe_lines(const MarkedLine& expected, const MarkedLine& actual) {
  const std::string& wanted = expected.marked;
  const std::string& printed = actual.marked;
  if (contains(printed, "\x1B[") && !contains(wanted, "\x1B[")) {
    return "The program printed a colour or cursor code.";
  }
  if (!is_valid_utf8(printed) && is_valid_utf8(wanted)) {
    return "The program printed bytes that are not UTF-8.";
  }
  if (fold_case(wanted) == fold_case(printed)) {
    return "Only capital and small letters differ.";
  }
  if (std::string unseen = describe_unseen(expected, actual); !unseen.empty()) {
    return unseen;
  }
  const bool one_mark = name_of_mark(wanted + printed).has_value();
  if (!one_mark && without_white_space(wanted) == without_white_space(printed)) {
    return "Only the spacing differs.";
  }
  const std::string numbers = describe_numbers(expected, actual);
  return numbers.empty() ? describe_edit(wanted, printed) : numbers;
}

} // namespace

std::string describe(const Mismatch& mismatch) {
  if (mismatch.not_found) {
    return "The expected line is nowhere in what the program printed.";
  }
  if (!mismatch.actual) {
    const bool blank = mismatch.expected && trim(mismatch.expected->text()).empty();
    return blank ? "A newline or a blank line is missing." : "This line is missing.";
  }
  if (!mismatch.expected) {
    const bool blank = trim(mismatch.actual->text()).empty();
    return blank ? "There is a newline or a blank line too many."
                 : "This line should not be there.";
  }
  if (mismatch.is_pattern) {
    return "The line is not of the expected form.";
  }
  return describe_lines(*mismatch.expected, *mismatch.actual);
}

std::optional<std::string_view> name_of_mark(std::string_view text) {
  using Entry = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Entry, 11> names{{{".", "full stop"},
                                         {",", "comma"},
                                         {":", "colon"},
                                         {";", "semicolon"},
                                         {"!", "exclamation mark"},
                                         {"?", "question mark"},
                                         {"-", "minus sign or hyphen"},
                                         {"'", "apostrophe"},
                                         {" ", "space"},
                                         {"\t", "tab"},
                                         {"\r", "carriage return"}}};
  const auto* const found = std::ranges::find(names, text, &Entry::first);
  return found != names.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace rehearse
