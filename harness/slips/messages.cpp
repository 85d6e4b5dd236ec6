#include "slips/messages.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>

namespace rehearse {
namespace {

// One text among the expected lines.
struct Sighting {
  TurnList due;
  bool is_prompt = true;
  bool has_holes = false;
  // For a line that may be a rule: the lines that stand next to it, in some turn.
  std::set<std::string> neighbours;
  std::vector<Token> tokens;
  std::vector<bool> is_value;
};

using Sightings = std::map<std::string, Sighting>;

Sightings sightings_in(const Evidence& evidence) {
  Sightings sightings;
  for (std::size_t turn = 0; turn < evidence.turns().size(); ++turn) {
    const Lines* const lines = evidence.turns()[turn].expected;
    for (std::size_t index = 0; lines != nullptr && index < lines->size(); ++index) {
      const Line& line = (*lines)[index];
      if (line.is_any_lines) {
        continue;
      }
      Sighting& sighting = sightings[line.text];
      sighting.due.push_back(turn);
      sighting.is_prompt = sighting.is_prompt && line.is_prompt;
      sighting.has_holes = line.pattern != nullptr;
      if (line.text.find_first_not_of("-=_~+| ") == nowhere) {
        sighting.neighbours.insert((*lines)[std::max<std::size_t>(index, 1) - 1].text);
        sighting.neighbours.insert((*lines)[std::min(index + 1, lines->size() - 1)].text);
      }
    }
  }
  for (auto& [text, sighting] : sightings) {
    sighting.tokens = tokens_of(text);
    sighting.is_value =
        mapped<bool>(sighting.tokens, [](const Token& token) { return token.slot == number_slot; });
  }
  return sightings;
}

Words letters_in(std::string_view text) {
  Words letters;
  for (const Character character : Characters(text)) {
    if (is_alphabetic(character)) {
      letters.emplace_back(character.bytes);
    }
  }
  return letters;
}

// For each word in a run's input, the first turn that comes after it.
std::map<std::string, std::size_t> words_typed_in(const Recording& recording) {
  std::map<std::string, std::size_t> words;
  const Words input = input_before(recording, SIZE_MAX);
  const std::size_t given_at_start = input.size() + 1 - recording.turns.size();
  for (std::size_t index = 0; index < input.size(); ++index) {
    for (const Token& token : tokens_of(input[index])) {
      words.emplace(fold_case(token.place.of(input[index])),
                    std::max(index + 1, given_at_start) - given_at_start);
    }
  }
  return words;
}

// A word that was typed before the line, wherever that is due. A short one may be so by chance, as
// "a" is where it is a move.
void mark_typed_words(Sightings& sightings, const Evidence& evidence) {
  constexpr std::size_t shortest = 3;
  std::map<const ObservedRun*, std::map<std::string, std::size_t>> typed;
  for (const ObservedTurn& turn : evidence.turns()) {
    if (turn.index == 0) {
      typed[turn.run] = words_typed_in(*turn.run->recording);
    }
  }
  for (auto& [text, sighting] : sightings) {
    for (std::size_t index = 0; index < sighting.tokens.size(); ++index) {
      const std::string word = fold_case(sighting.tokens[index].place.of(text));
      const auto was_typed = [&](std::size_t place) {
        const ObservedTurn& turn = evidence.turns()[place];
        const auto found = typed[turn.run].find(word);
        return found != typed[turn.run].end() && found->second <= turn.index;
      };
      if (display_width(word) >= shortest && std::ranges::all_of(sighting.due, was_typed)) {
        sighting.is_value[index] = true;
      }
    }
  }
}

Shape shape_with(const std::string& text, const Sighting& sighting, std::size_t also = nowhere) {
  std::vector<Token> values;
  for (std::size_t index = 0; index < sighting.tokens.size(); ++index) {
    if (sighting.is_value[index] || index == also) {
      values.push_back(sighting.tokens[index]);
    }
  }
  return shape_of(text, values);
}

// "Mean: 5" may follow the command "mean" and not repeat it. It is taken for a label if it was
// never typed just so, and no other word ever stands in its place.
void unmark_labels(Sightings& sightings, const Evidence& evidence) {
  std::set<std::string> typed;
  for (const Words& input : evidence.inputs()) {
    for (const std::string& line : input) {
      for (const Token& token : tokens_of(line)) {
        typed.emplace(token.place.of(line));
      }
    }
  }
  std::map<Shape, std::set<std::string_view>> first_words;
  const auto starts_with_value = [](const Sighting& sighting) {
    return sighting.tokens.size() > 1 && sighting.tokens[0].slot == word_slot &&
           sighting.is_value[0];
  };
  for (const auto& [text, sighting] : sightings) {
    if (starts_with_value(sighting)) {
      first_words[shape_with(text, sighting)].insert(sighting.tokens[0].place.of(text));
    }
  }
  for (auto& [text, sighting] : sightings) {
    if (starts_with_value(sighting) && first_words[shape_with(text, sighting)].size() == 1) {
      sighting.is_value[0] = typed.contains(std::string(sighting.tokens[0].place.of(text)));
    }
  }
}

// Lines that are the same but for the word at one place.
struct Family {
  std::vector<std::pair<Sighting*, std::size_t>> members;
  std::map<std::string, TurnList> due_by_word;

  // Three words or more, unless they always come together, as those of a menu do.
  bool is_computed() const {
    std::set<TurnList> lists;
    for (const auto& [word, due] : due_by_word) {
      lists.insert(distinct(due));
    }
    return due_by_word.size() >= 3 && lists.size() > 1;
  }
};

void mark_computed_words(Sightings& sightings) {
  constexpr std::size_t most_words = 40;
  std::map<Shape, Family> families;
  for (auto& [text, sighting] : sightings) {
    // "Your name?" and "Your age?" are different questions.
    const bool counts = !sighting.is_prompt && sighting.tokens.size() <= most_words;
    for (std::size_t index = 0; counts && index < sighting.tokens.size(); ++index) {
      if (sighting.tokens[index].slot == word_slot) {
        Family& family = families[shape_with(text, sighting, index)];
        family.members.emplace_back(&sighting, index);
        append(family.due_by_word[std::string(sighting.tokens[index].place.of(text))],
               sighting.due);
      }
    }
  }
  for (const auto& [shape, family] : families) {
    const bool is_computed = family.is_computed();
    for (const auto& [sighting, index] : family.members) {
      sighting->is_value[index] = sighting->is_value[index] || is_computed;
    }
  }
}

// The turns that are known to open a run on a terminal.
TurnList known_openings(const Evidence& evidence) {
  TurnList openings;
  for (std::size_t place = 0; place < evidence.turns().size(); ++place) {
    const ObservedTurn& turn = evidence.turns()[place];
    if (turn.index == 0 && turn.waits && turn.is_whole()) {
      openings.push_back(place);
    }
  }
  return openings;
}

bool is_banner_art(const Sighting& sighting, const TurnList& openings, const Evidence& evidence) {
  const auto opens = [&](std::size_t turn) {
    return evidence.turns()[turn].index == 0 && evidence.turns()[turn].waits;
  };
  return sighting.tokens.empty() && std::ranges::all_of(sighting.due, opens) &&
         std::ranges::includes(sighting.due, openings);
}

// A rule that always comes with the words above or below it.
bool is_underline(const Sighting& sighting, const Sightings& sightings) {
  return std::ranges::any_of(sighting.neighbours, [&](const std::string& text) {
    const auto neighbour = sightings.find(text);
    return neighbour != sightings.end() && has_two_letters_in_a_row(text) &&
           distinct(neighbour->second.due) == distinct(sighting.due);
  });
}

} // namespace

TurnList distinct(TurnList turns) {
  std::ranges::sort(turns);
  turns.erase(std::unique(turns.begin(), turns.end()), turns.end());
  return turns;
}

void merge_into(TurnList& turns, const TurnList& more) {
  const auto added = turns.insert(turns.end(), more.begin(), more.end());
  std::inplace_merge(turns.begin(), added, turns.end());
}

Messages::Messages(const Evidence& evidence) {
  Sightings sightings = sightings_in(evidence);
  for (const auto& [text, sighting] : sightings) {
    if (!sighting.is_prompt && !has_two_letters_in_a_row(text)) {
      const Words letters = letters_in(text);
      cells_.insert(letters.begin(), letters.end());
    }
  }
  mark_typed_words(sightings, evidence);
  unmark_labels(sightings, evidence);
  mark_computed_words(sightings);
  const TurnList openings = known_openings(evidence);
  for (const auto& [text, sighting] : sightings) {
    const bool is_plain =
        !sighting.has_holes && (sighting.is_prompt || is_banner_art(sighting, openings, evidence) ||
                                is_underline(sighting, sightings));
    if (is_wordless(text) && !is_plain) {
      pictures_[text] = sighting.due;
      continue;
    }
    const Shape shape = shape_with(text, sighting);
    Message& message = messages_.try_emplace(shape, Message{shape}).first->second;
    message.texts.insert(text);
    append(message.due, sighting.due);
    message.is_prompt = message.is_prompt && sighting.is_prompt;
    expected_[text] = &message;
  }
  for (auto& [shape, message] : messages_) {
    std::ranges::sort(message.due);
  }
}

const Message* Messages::expected_as(const std::string& text) const {
  const auto found = expected_.find(text);
  return found != expected_.end() ? found->second : nullptr;
}

const Message* Messages::printed_as(const std::string& text) const {
  const auto [entry, is_new] = printed_.try_emplace(text, expected_as(text));
  if (is_new && entry->second == nullptr && !pictures_.contains(text)) {
    const auto found = std::ranges::find_if(
        messages_, [&](const auto& message) { return values_in(text, message.first).has_value(); });
    entry->second = found != messages_.end() ? &found->second : nullptr;
  }
  return entry->second;
}

bool Messages::is_wordless(const std::string& text) const {
  return !has_two_letters_in_a_row(text) ||
         std::ranges::all_of(letters_in(text),
                             [&](const auto& letter) { return cells_.contains(letter); });
}

} // namespace rehearse
