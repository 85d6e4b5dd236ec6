#include "slips/wording.hpp"

#include "match/numbers.hpp"
#include "support/difference.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>

namespace rehearse {
namespace {

constexpr std::size_t longest_wording = 400;

using WordSet = std::multiset<std::string>;

// The format of a number is for the judge, once the line is mended.
bool holds_value(std::string_view printed, char slot, std::string_view expected) {
  return printed == expected || (slot == number_slot && (expected.starts_with(placeholder_start) ||
                                                         is_same_number(printed, expected)));
}

// A number of the line's own may vary, unless only punctuation parts it from a value, as in "3/10".
// Gives nothing if it may be one more value of a list.
std::optional<std::vector<Token>> with_own_numbers(std::string_view line,
                                                   const std::vector<Token>& tokens,
                                                   const std::vector<bool>& is_value) {
  std::vector<Token> slots;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const bool follows = index > 0 && is_value[index - 1];
    const bool precedes = index + 1 < tokens.size() && is_value[index + 1];
    const auto is_listed = [&](std::size_t first) {
      const Span gap{tokens[first].place.end, tokens[first + 1].place.begin};
      return gap.of(line).find_first_not_of(" \t,;") == nowhere;
    };
    if (is_value[index]) {
      slots.push_back(tokens[index]);
    } else if (tokens[index].slot != number_slot) {
      continue;
    } else if ((follows && is_listed(index - 1)) || (precedes && is_listed(index))) {
      return std::nullopt;
    } else if (!follows && !precedes) {
      slots.push_back({tokens[index].place, spare_slot});
    }
  }
  return slots;
}

// Its letters and digits, and a mark for each slot.
Words spelling_of(const Shape& shape) {
  Words letters;
  const std::string folded = fold_case(shape);
  for (const Character character : Characters(folded)) {
    const char first = character.bytes.front();
    if (is_alphabetic(character) || is_slot(first) || (first >= '0' && first <= '9')) {
      letters.emplace_back(character.bytes);
    }
  }
  return letters;
}

// The fewest letters to add, drop or change.
std::size_t letters_apart(const Words& first, const Words& second) {
  std::vector<std::size_t> row(second.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const std::string& letter : first) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column < row.size(); ++column) {
      const std::size_t changed = diagonal + (letter == second[column - 1] ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({changed, row[column] + 1, row[column - 1] + 1});
    }
  }
  return row.back();
}

WordSet word_set_of(const Shape& shape) {
  WordSet words;
  for (const Token& token : tokens_of(shape)) {
    words.insert(fold_case(token.place.of(shape)));
  }
  return words;
}

Words only_in(const WordSet& first, const WordSet& second) {
  Words words;
  std::ranges::set_difference(first, second, std::back_inserter(words));
  return words;
}

// How a wording differs from a message, or one message from another.
struct WordChange {
  Words lost;
  Words added;

  WordChange(const Shape& from, const Shape& to)
      : lost(only_in(word_set_of(from), word_set_of(to))),
        added(only_in(word_set_of(to), word_set_of(from))) {}
};

bool is_negation_of(const std::string& word, const std::string& other) {
  const Words prefixes{"in", "un", "im", "il", "ir", "non", "dis"};
  const auto stem = word.substr(0, std::min(word.rfind("n't"), word.rfind("not")));
  return std::ranges::any_of(prefixes,
                             [&](const auto& prefix) { return word == prefix + other; }) ||
         (stem != word && (other == stem || other == stem + "n"));
}

bool merely_negates(const WordChange& change) {
  if (change.lost.size() == 1 && change.added.size() == 1 &&
      (is_negation_of(change.lost[0], change.added[0]) ||
       is_negation_of(change.added[0], change.lost[0]))) {
    return true;
  }
  Words changed = change.lost;
  append(changed, change.added);
  // These come and go with it: "no discount" for "a discount".
  std::erase_if(changed, [](const std::string& word) {
    return is_among(word, {"a", "an", "the", "any", "do", "does", "did"});
  });
  return changed.size() == 1 && is_among(changed[0], {"no", "not", "never"});
}

bool trades_inputs(const WordChange& change, const std::set<std::string>& inputs) {
  const auto is_input = [&](const std::string& word) {
    return inputs.contains(word);
  };
  return std::ranges::any_of(change.lost, is_input) && std::ranges::any_of(change.added, is_input);
}

std::string longest_of(const Words& words) {
  return words.empty() ? "" : std::ranges::max(words, {}, &std::string::size);
}

// Two messages that differ in a word or two are told apart by those.
bool blurs(const WordChange& change, const WordChange& to_other, std::size_t words_in_message) {
  const std::size_t differing = std::max(to_other.lost.size(), to_other.added.size());
  if (differing == 0 || differing > 2 ||
      (differing == 2 && to_other.lost.size() + 2 > words_in_message)) {
    return false;
  }
  const std::string own = longest_of(to_other.lost);
  const bool loses_own = is_among(own, change.lost);
  const bool takes_others = is_among(longest_of(to_other.added), change.added);
  return (takes_others && (loses_own || own.empty())) ||
         (differing == 1 && words_in_message > 1 && loses_own && change.added.empty());
}

bool is_nearer(const Shape& wording, const Shape& other, const Shape& own) {
  const auto distance = [&](const Shape& message) {
    return std::pair(letters_apart(spelling_of(wording), spelling_of(message)),
                     edit_distance(wording, message));
  };
  return is_misspelling(wording, other) && distance(other) <= distance(own);
}

} // namespace

std::optional<Shape> wording_of(const Line& printed, const Line& expected, const Message& message) {
  if (std::max(printed.text.size(), expected.text.size()) > longest_wording) {
    return std::nullopt;
  }
  const std::vector<Span> values =
      values_in(expected.text, message.shape).value_or(std::vector<Span>{});
  const std::vector<Token> tokens = tokens_of(printed.text);
  std::vector<bool> is_value(tokens.size());
  std::size_t found = 0;
  for (std::size_t index = 0; index < tokens.size() && found < values.size(); ++index) {
    is_value[index] = holds_value(tokens[index].place.of(printed.text), tokens[index].slot,
                                  values[found].of(expected.text));
    found += is_value[index] ? 1 : 0;
  }
  if (std::cmp_not_equal(found, std::ranges::count_if(message.shape, is_slot))) {
    return std::nullopt;
  }
  const std::optional<std::vector<Token>> slots = with_own_numbers(printed.text, tokens, is_value);
  return slots ? std::optional(shape_of(printed.text, *slots)) : std::nullopt;
}

bool is_misspelling(const Shape& wording, const Shape& message) {
  const Words printed = spelling_of(wording);
  const Words expected = spelling_of(message);
  const auto is_figure = [](const std::string& letter) {
    return is_slot(letter[0]) || (letter[0] >= '0' && letter[0] <= '9');
  };
  if (expected.empty() ||
      std::max(printed.size(), expected.size()) > std::min(printed.size(), expected.size()) + 2 ||
      std::ranges::count_if(printed, is_figure) != std::ranges::count_if(expected, is_figure)) {
    return false;
  }
  const std::size_t apart = letters_apart(printed, expected);
  return apart <= 2 && 5 * apart <= expected.size();
}

bool points_elsewhere(const Shape& wording, const Message& message, const Messages& messages,
                      const std::set<std::string>& inputs) {
  const WordChange change(message.shape, wording);
  if (merely_negates(change) || trades_inputs(change, inputs)) {
    return true;
  }
  const std::size_t words = word_set_of(message.shape).size();
  return std::ranges::any_of(messages.all(), [&](const auto& entry) {
    const Shape& other = entry.first;
    return other != message.shape && (is_nearer(wording, other, message.shape) ||
                                      blurs(change, {message.shape, other}, words));
  });
}

} // namespace rehearse
