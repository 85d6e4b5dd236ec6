#include "slips/pairing.hpp"

#include "slips/wording.hpp"
#include "support/difference.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

namespace rehearse {
namespace {

// What a pair is worth to an alignment.
constexpr double for_equal = 10;
constexpr double for_fitting = 9;
constexpr double for_same_message = 6;
constexpr double for_rewording = 1;
// So that a line that is wrong does not count as one that is missing and one that is extra.
constexpr double for_unrelated = 0.1;

struct Worth {
  double score = 0;
  std::optional<Shape> wording;
};

class Pairer {
public:
  Pairer(const Evidence& evidence, const Messages& messages, const OwnLines& own_lines)
      : evidence_(evidence), messages_(messages), own_lines_(own_lines) {}

  // Many turns are alike, and are aligned once.
  const std::vector<LinePair>& pairs_in(const ObservedTurn& turn) {
    const auto [entry, is_new] = aligned_.try_emplace({turn.expected, turn.printed});
    if (is_new) {
      entry->second = align(*turn.expected, *turn.printed, turn.is_whole());
    }
    return entry->second;
  }

private:
  using Table = std::vector<std::vector<double>>;

  std::vector<LinePair> align(std::span<const Line> expected, std::span<const Line> printed,
                              bool is_whole) {
    const auto same = [](const Line& one, const Line& other) {
      return one.text == other.text;
    };
    const auto start = static_cast<std::size_t>(std::ranges::mismatch(expected, printed, same).in1 -
                                                expected.begin());
    std::vector<LinePair> pairs;
    for (std::size_t index = 0; index < start; ++index) {
      pairs.push_back({.expected = &expected[index], .printed = &printed[index]});
    }
    expected = expected.subspan(start);
    printed = printed.subspan(start);
    // The rest of a longer turn teaches nothing, though it is mended like any other.
    constexpr std::size_t most_lines = 300;
    const bool is_cut = std::max(expected.size(), printed.size()) > most_lines;
    expected = expected.first(std::min(expected.size(), most_lines));
    printed = printed.first(std::min(printed.size(), most_lines));
    append(pairs, best_pairs(expected, printed, is_whole));
    while (is_cut && !pairs.empty() && !is_equal(pairs.back())) {
      pairs.pop_back();
    }
    return pairs;
  }

  static bool is_equal(const LinePair& pair) {
    return !pair.is_lone() && pair.expected->text == pair.printed->text;
  }

  // The best total for the lines from each two places on.
  Table totals_for(std::span<const Line> expected, std::span<const Line> printed, bool is_whole) {
    Table totals(expected.size() + 1, std::vector<double>(printed.size() + 1));
    for (std::size_t row = expected.size(); row-- > 0;) {
      for (std::size_t column = printed.size(); column-- > 0;) {
        const double paired =
            worth_of(expected[row], printed[column], is_whole).score + totals[row + 1][column + 1];
        totals[row][column] = std::max({paired, totals[row + 1][column], totals[row][column + 1]});
      }
    }
    return totals;
  }

  std::vector<LinePair> best_pairs(std::span<const Line> expected, std::span<const Line> printed,
                                   bool is_whole) {
    const Table totals = totals_for(expected, printed, is_whole);
    std::vector<LinePair> pairs;
    std::size_t column = 0;
    for (std::size_t row = 0; row < expected.size() || column < printed.size();) {
      const bool in_both = row < expected.size() && column < printed.size();
      const Worth worth = in_both ? worth_of(expected[row], printed[column], is_whole) : Worth{};
      if (worth.score > 0 && totals[row][column] <= worth.score + totals[row + 1][column + 1]) {
        pairs.push_back({.expected = &expected[row++],
                         .printed = &printed[column++],
                         .wording = worth.wording});
      } else if (column == printed.size() ||
                 (in_both && totals[row + 1][column] >= totals[row][column + 1])) {
        pairs.push_back({.expected = &expected[row++]});
      } else {
        pairs.push_back({.printed = &printed[column++]});
      }
    }
    return without_what_is_free(pairs);
  }

  // Printed lines between the same two pairs as a {{...}} line are what that stands for.
  static std::vector<LinePair> without_what_is_free(const std::vector<LinePair>& pairs) {
    const auto is_pair = [](const LinePair& pair) {
      return !pair.is_lone();
    };
    const auto is_any_lines = [](const LinePair& pair) {
      return pair.expected != nullptr && pair.expected->is_any_lines;
    };
    std::vector<LinePair> kept;
    for (auto gap = pairs.begin(); gap != pairs.end();) {
      const auto end = std::max(std::find_if(gap, pairs.end(), is_pair), gap + 1);
      const bool is_open = std::any_of(gap, end, is_any_lines);
      std::copy_if(gap, end, std::back_inserter(kept), [&](const LinePair& pair) {
        return pair.expected == nullptr
                   ? !is_open
                   : is_pair(pair) || !(is_any_lines(pair) || pair.expected->is_optional);
      });
      gap = end;
    }
    return kept;
  }

  Worth worth_of(const Line& expected, const Line& printed, bool is_whole) {
    if (expected.is_any_lines || expected.text == printed.text) {
      return {expected.is_any_lines ? 0 : for_equal};
    }
    if (expected.pattern && expected.pattern->matches_tidied(printed.tidied)) {
      return {for_fitting};
    }
    if (is_in_columns(expected.text) && squeezed(expected.text) == squeezed(printed.text)) {
      return {for_fitting};
    }
    const Message* const message = messages_.expected_as(expected.text);
    const Message* const said = messages_.printed_as(printed.text);
    if (said != nullptr || message == nullptr) {
      return {worth_of_known(expected, printed, message, said)};
    }
    if (messages_.pictures().contains(printed.text)) {
      return {};
    }
    const auto [entry, is_new] =
        reworded_.try_emplace({expected.text, printed.text, printed.is_prompt, is_whole});
    if (is_new) {
      entry->second = worth_of_rewording(expected, printed, *message, is_whole);
    }
    return entry->second;
  }

  double worth_of_known(const Line& expected, const Line& printed, const Message* message,
                        const Message* said) const {
    if (message != nullptr || said != nullptr) {
      return message != nullptr && values_in(printed.text, message->shape) ? for_same_message : 0;
    }
    if (!messages_.is_wordless(printed.text)) {
      return 0;
    }
    return squeezed(expected.text) == squeezed(printed.text) ? for_fitting : for_same_message;
  }

  Worth worth_of_rewording(const Line& expected, const Line& printed, const Message& message,
                           bool is_whole) const {
    constexpr std::size_t compared = 200;
    const double likeness =
        1 - unlikeness(expected.text.substr(0, compared), printed.text.substr(0, compared));
    // Beside {{...}}, a line may be a message of the reference's that no case spells out.
    if (!is_whole && likeness < 0.5) {
      return {};
    }
    // A line that may be left out is not looked for in one that also comes elsewhere.
    if (expected.is_optional && likeness < 0.5 && company(message, printed) < 1) {
      return {};
    }
    std::optional<Shape> wording = wording_of(printed, expected, message);
    if (!wording) {
      return {for_unrelated * (1 + likeness)};
    }
    const double for_values = std::ranges::any_of(message.shape, is_slot) ? 0.5 : 0;
    const double for_prompts = expected.is_prompt && printed.is_prompt ? 1 : 0;
    return {for_rewording + likeness + for_values + for_prompts + 2 * company(message, printed),
            std::move(wording)};
  }

  // From 0 to 1: how nearly the line is printed in just the turns where the message is due.
  double company(const Message& message, const Line& printed) const {
    TurnList turns = distinct(own_lines_.at(without_numbers(printed.text)));
    std::erase_if(turns,
                  [&](std::size_t turn) { return evidence_.turns()[turn].expected == nullptr; });
    const TurnList due = distinct(message.due);
    TurnList shared;
    std::ranges::set_intersection(turns, due, std::back_inserter(shared));
    return static_cast<double>(shared.size()) /
           static_cast<double>(turns.size() + due.size() - shared.size());
  }

  const Evidence& evidence_;
  const Messages& messages_;
  const OwnLines& own_lines_;
  std::map<std::pair<const Lines*, const Lines*>, std::vector<LinePair>> aligned_;
  std::map<std::tuple<std::string_view, std::string_view, bool, bool>, Worth> reworded_;
};

} // namespace

OwnLines own_lines_in(const Evidence& evidence, const Messages& messages) {
  OwnLines own_lines;
  for (const auto& [text, turns] : evidence.printed()) {
    if (messages.printed_as(text) == nullptr && !messages.pictures().contains(text)) {
      merge_into(own_lines[without_numbers(text)], turns);
    }
  }
  return own_lines;
}

std::vector<LinePair> pair_lines(const Evidence& evidence, const Messages& messages,
                                 const OwnLines& own_lines) {
  Pairer pairer(evidence, messages, own_lines);
  std::vector<LinePair> pairs;
  for (std::size_t turn = 0; turn < evidence.turns().size(); ++turn) {
    if (evidence.turns()[turn].expected == nullptr) {
      continue;
    }
    for (const LinePair& pair : pairer.pairs_in(evidence.turns()[turn])) {
      pairs.emplace_back(pair).turn = turn;
    }
  }
  return pairs;
}

} // namespace rehearse
