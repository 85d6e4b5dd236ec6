#include "review/wording.hpp"

#include "support/difference.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "transcript/emit.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <cctype>

namespace rehearse {
namespace {

const RE2& number_pattern() {
  static const RE2 number(R"((-?\d+(?:\.\d+)?))", RE2::Latin1);
  return number;
}

bool is_in_word(char byte) {
  return is_letter(byte) || std::isdigit(static_cast<unsigned char>(byte)) != 0;
}

// " you are closer " for "You are closer!".
std::string words_of(std::string_view text) {
  std::string words = " ";
  for (const char byte : fold_case(text) + " ") {
    if (is_letter(byte) || words.back() != ' ') {
      words += is_letter(byte) ? byte : ' ';
    }
  }
  return words;
}

// How far from `begin` it is to the end of the word there, and then over `count` more words.
template <typename Iterator>
std::size_t reach(Iterator begin, Iterator end, std::size_t count) {
  Iterator at = std::find_if_not(begin, end, is_in_word);
  for (; count > 0; --count) {
    const Iterator word = std::find_if(at, end, is_letter);
    if (word == end) {
      break;
    }
    at = std::find_if_not(word, end, is_in_word);
  }
  return at - begin;
}

struct Phrases {
  std::string expected;
  std::string printed;
};

// The differing parts, each between the same words of `around`.
Phrases widened(const MarkedLine& expected, const MarkedLine& printed, const MarkedLine& around,
                std::size_t words) {
  const std::string& before = around.before;
  const std::string& after = around.after;
  const std::string left =
      before.substr(before.size() - reach(before.rbegin(), before.rend(), words));
  const std::string right = after.substr(0, reach(after.begin(), after.end(), words));
  return {left + expected.marked + right, left + printed.marked + right};
}

bool has_same_letters(const MarkedLine& expected, const MarkedLine& printed) {
  return replace_all(words_of(expected.marked), " ", "") ==
         replace_all(words_of(printed.marked), " ", "");
}

// One word, long enough to be told from others wherever it stands.
bool is_misspelling(const Phrases& words) {
  constexpr std::size_t shortest = 4;
  const auto is_one_word = [](const std::string& text) {
    return text.size() >= shortest && std::ranges::all_of(text, is_letter);
  };
  return is_one_word(words.expected) && is_one_word(words.printed) &&
         edit_distance(fold_case(words.expected), fold_case(words.printed)) <= 2;
}

std::string name_of_marks(std::string_view marks) {
  const std::optional<std::string_view> name = name_of_mark(marks);
  return name ? std::string(*name) : fmt::format("\"{}\"", marks);
}

// As a template, with each number captured or else referred to.
std::string with_holes(const std::string& phrase, bool captures) {
  Template text;
  std::size_t done = 0;
  std::size_t count = 0;
  for (const std::string& number : numbers_in(phrase)) {
    const std::size_t at = phrase.find(number, done);
    const std::string name = fmt::format("n{}", ++count);
    text.append(Template::literal(phrase.substr(done, at - done)));
    text.append(captures ? Template::Piece(Template::Capture{name, R"(-?\d+(?:\.\d+)?)"})
                         : Template::Piece(Template::Reference{name}));
    done = at + number.size();
  }
  text.append(Template::literal(phrase.substr(done)));
  return yaml_scalar(to_source(text));
}

// With so many bytes at its start and its end left unmarked.
MarkedLine marked_within(const std::string& line, std::size_t start, std::size_t end) {
  return {.before = line.substr(0, start),
          .marked = line.substr(start, line.size() - start - end),
          .after = line.substr(line.size() - end)};
}

std::string as_yaml(const Phrases& phrases) {
  if (numbers_in(phrases.expected).empty()) {
    return "- " + yaml_list(std::array{phrases.expected, phrases.printed});
  }
  // The shorter may be part of the longer, and rewriting it would change both sides.
  const auto [shorter, longer] =
      std::ranges::minmax(phrases.printed, phrases.expected, {}, &std::string::size);
  return fmt::format("- rewrite: {}\n  to: {}", with_holes(longer, true),
                     with_holes(shorter, false));
}

} // namespace

Words numbers_in(const std::string& text) {
  return matches_in(text, number_pattern());
}

std::string mask_numbers(std::string_view text) {
  std::string masked(text);
  RE2::GlobalReplace(&masked, number_pattern(), "#");
  return masked;
}

bool has_words(std::string_view line) {
  static const RE2 word(R"(\pL\p{Ll}|\pL{3}|\p{Lo})");
  return RE2::PartialMatch(std::string(line), word);
}

Mismatch with_numbers_filled(Mismatch mismatch) {
  static const RE2 hole_or_number(R"((‹.*?›|-?\d+(?:\.\d+)?))", RE2::Latin1);
  if (!mismatch.is_pattern || !mismatch.expected || !mismatch.actual) {
    return mismatch;
  }
  const std::string pattern = mismatch.expected->text();
  const std::string printed = mismatch.actual->text();
  std::string filled;
  std::string_view rest = pattern;
  for (const std::string& number : numbers_in(printed)) {
    std::string part;
    if (!RE2::PartialMatch(std::string(rest), hole_or_number, &part) ||
        (part.starts_with("‹") && !contains(part, " number"))) {
      return mismatch;
    }
    const std::size_t at = rest.find(part);
    filled.append(rest.substr(0, at)).append(part.starts_with("‹") ? number : part);
    rest.remove_prefix(at + part.size());
  }
  if (contains(rest, "‹") || filled.append(rest) == printed) {
    return mismatch;
  }
  const std::size_t start =
      head(filled, std::ranges::mismatch(filled, printed).in1 - filled.begin()).size();
  const auto shared = static_cast<std::ptrdiff_t>(start);
  const auto differing = std::mismatch(filled.rbegin(), filled.rend() - shared, printed.rbegin(),
                                       printed.rend() - shared);
  const std::size_t end = tail(filled, differing.first - filled.rbegin()).size();
  mismatch.expected = marked_within(filled, start, end);
  mismatch.actual = marked_within(printed, start, end);
  mismatch.is_pattern = false;
  return mismatch;
}

void KnownText::add(std::string_view lines) {
  for (const std::string_view line : split_lines(lines)) {
    lines_.insert(words_of(line));
  }
}

bool KnownText::says(std::string_view phrase) const {
  const std::string words = words_of(phrase);
  return std::ranges::any_of(lines_,
                             [&](const std::string& line) { return contains(line, words); });
}

bool is_wording(const MarkedLine& expected, const MarkedLine& printed, const KnownText& known) {
  constexpr std::size_t longest_slip = 40;
  const std::string wanted = expected.text();
  const std::string got = printed.text();
  const Phrases phrases = widened(expected, printed, expected, 2);
  if (std::max(expected.marked.size(), printed.marked.size()) > longest_slip ||
      !has_words(wanted) || !has_words(got) || visible(got) != got || !is_valid_utf8(wanted) ||
      numbers_in(phrases.expected) != numbers_in(phrases.printed)) {
    return false;
  }
  if (has_same_letters(expected, printed)) {
    return true;
  }
  const bool mostly_same =
      3 * edit_distance(expected.marked, printed.marked) <= wanted.size() + got.size();
  return mostly_same && !known.says(phrases.printed);
}

std::string describe_wording(const MarkedLine& expected, const MarkedLine& printed) {
  const std::string& wanted = expected.marked;
  const std::string& got = printed.marked;
  if (std::ranges::any_of(wanted + got, is_in_word)) {
    const Phrases words = widened(expected, printed, expected, 0);
    const Phrases shown = is_misspelling(words) ? words : widened(expected, printed, expected, 1);
    return fmt::format(R"(print "{}" for "{}")", mask_numbers(shown.printed),
                       mask_numbers(shown.expected));
  }
  if (replace_all(wanted, " ", "") == replace_all(got, " ", "")) {
    return "space a line differently";
  }
  if (got.empty()) {
    return "leave out the " + name_of_marks(wanted);
  }
  if (wanted.empty()) {
    return "print an extra " + name_of_marks(got);
  }
  return fmt::format(R"(print "{}" for the {})", got, name_of_marks(wanted));
}

std::vector<AcceptLine> accept_candidates(const MarkedLine& expected, const MarkedLine& printed) {
  std::vector<Phrases> candidates;
  if (const Phrases words = widened(expected, printed, expected, 0); is_misspelling(words)) {
    candidates.push_back(words);
  }
  for (const std::size_t words : {2, 1, 0}) {
    candidates.push_back(widened(expected, printed, expected, words));
    candidates.push_back(widened(expected, printed, printed, words));
  }
  std::vector<AcceptLine> lines;
  for (const Phrases& phrases : candidates) {
    // With no word to hold it in place, it would apply to mazes too.
    if (has_words(phrases.expected) && has_words(phrases.printed) &&
        numbers_in(phrases.expected) == numbers_in(phrases.printed)) {
      lines.push_back({as_yaml(phrases), mask_numbers(phrases.printed)});
    }
  }
  return lines;
}

} // namespace rehearse
