// A line that is missing or extra is a slip only if it tells nothing: other lines, or the mere
// course of the run, already say where it comes.
#include "slips/study.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <functional>

namespace rehearse {
namespace {

using TurnTest = std::function<bool(const ObservedTurn&)>;

TurnList turns_where(const Evidence& evidence, const TurnTest& test) {
  TurnList turns;
  for (std::size_t turn = 0; turn < evidence.turns().size(); ++turn) {
    if (test(evidence.turns()[turn])) {
      turns.push_back(turn);
    }
  }
  return turns;
}

// The program ends there, after some dialogue.
bool is_closing(const ObservedTurn& turn) {
  return turn.index > 0 && !turn.waits;
}

// A run on pipes is one long turn, so there it counts how often a line comes.
TurnList comparable_turns(const TurnList& turns, const Evidence& evidence) {
  TurnList kept;
  for (const std::size_t turn : turns) {
    if (kept.empty() || kept.back() != turn || evidence.turns()[turn].is_piped()) {
      kept.push_back(turn);
    }
  }
  return kept;
}

// The pairs in which a line is alone, unless it is mostly paired.
std::vector<const LinePair*> lone_pairs(const Study& study,
                                        const std::function<bool(const LinePair&)>& has_line) {
  std::vector<const LinePair*> lone;
  std::size_t paired = 0;
  for (const LinePair& pair : study.pairs) {
    if (!has_line(pair)) {
      continue;
    }
    if (pair.is_lone()) {
      lone.push_back(&pair);
    } else {
      ++paired;
    }
  }
  return lone.size() > paired ? lone : std::vector<const LinePair*>{};
}

// Lines that come in the same turns make one slip.
void add_findings(Study& study, Finding::Kind kind,
                  std::map<TurnList, std::vector<const LinePair*>>& by_turns) {
  for (auto& [turns, pairs] : by_turns) {
    std::ranges::sort(pairs);
    study.findings.push_back({kind, std::move(pairs)});
  }
}

// Whether a line is due in just these turns, as far as the cases show. {{...}} may hide either.
bool is_due_in_just(const TurnList& due, const TurnList& turns, const Evidence& evidence) {
  const auto where_known = [&](const TurnList& list) {
    TurnList known = comparable_turns(list, evidence);
    std::erase_if(known, [&](std::size_t turn) { return !evidence.turns()[turn].is_whole(); });
    return known;
  };
  return !where_known(due).empty() && where_known(due) == where_known(turns);
}

// The messages that the program prints, of those that are due in the same turns as this one.
std::vector<const Message*> companions_of(const Message& message, const Study& study) {
  std::vector<const Message*> companions;
  for (const auto& [other, said] : study.said) {
    if (is_due_in_just(message.due, other->due, study.evidence)) {
      companions.push_back(other);
    }
  }
  return companions;
}

// Where the lines are due or printed: all together, and by their first characters, which tell the
// rows of a maze from those of a table.
std::vector<TurnList> picture_groups(const std::map<std::string, TurnList>& pictures) {
  std::map<std::string, TurnList> groups;
  for (const auto& [text, turns] : pictures) {
    append(groups[""], turns);
    append(groups[text.substr(0, 1)], turns);
  }
  return mapped<TurnList>(groups, [](const auto& group) { return distinct(group.second); });
}

std::map<std::string, TurnList> printed_pictures(const Study& study) {
  std::map<std::string, TurnList> pictures;
  for (const auto& [text, turns] : study.evidence.printed()) {
    if (study.messages.printed_as(text) == nullptr && study.messages.is_wordless(text)) {
      pictures[text] = turns;
    }
  }
  return pictures;
}

// A value that never varies may still be computed, unless it is part of a fixed text: the opening,
// or a menu.
bool has_only_fixed_values(const Message& message, const std::vector<const Message*>& companions,
                           const Evidence& evidence) {
  const auto is_fixed = [](const Message* other) {
    return other->texts.size() == 1;
  };
  const auto lacks_it = [&](std::size_t turn) {
    return evidence.turns()[turn].is_whole() && !std::ranges::binary_search(message.due, turn);
  };
  const TurnList openings = turns_where(evidence, &ObservedTurn::is_opening);
  const ObservedTurn& first = evidence.turns()[message.due.front()];
  const bool always_opens = !openings.empty() && std::ranges::none_of(openings, lacks_it) &&
                            first.index == 0 && first.waits;
  return is_fixed(&message) && !contains(*message.texts.begin(), placeholder_start) &&
         (always_opens || std::ranges::count_if(companions, is_fixed) >= 2);
}

bool tells_nothing_new(const Message& message, const Study& study) {
  const Evidence& evidence = study.evidence;
  const auto is_due_in = [&](const TurnList& turns) {
    return is_due_in_just(message.due, turns, evidence);
  };
  const std::vector<const Message*> companions = companions_of(message, study);
  if (std::ranges::any_of(message.shape, is_slot) &&
      !has_only_fixed_values(message, companions, evidence)) {
    return false;
  }
  return !companions.empty() || is_due_in(turns_where(evidence, &ObservedTurn::is_opening)) ||
         is_due_in(turns_where(evidence, &ObservedTurn::waits)) ||
         is_due_in(turns_where(evidence, is_closing)) ||
         (std::ranges::any_of(picture_groups(study.messages.pictures()), is_due_in) &&
          !printed_pictures(study).empty());
}

// A row of dashes, say, that cannot be taken for a row of a picture.
bool is_plain_rule(const Shape& line, const Messages& messages) {
  const std::string marks = squeezed(line);
  const auto could_be_row = [&](const auto& picture) {
    return picture.first.size() == line.size() && contains(picture.first, marks.substr(0, 1));
  };
  return !marks.empty() && tokens_of(marks).empty() && std::ranges::none_of(marks, is_slot) &&
         std::set(marks.begin(), marks.end()).size() <= 3 &&
         std::ranges::none_of(messages.pictures(), could_be_row);
}

// The sets of turns that an extra line may keep to.
std::set<TurnList> telling_nothing(const Study& study) {
  const Evidence& evidence = study.evidence;
  std::set<TurnList> lists{turns_where(evidence, &ObservedTurn::is_opening),
                           turns_where(evidence, &ObservedTurn::waits),
                           turns_where(evidence, is_closing)};
  for (const auto& [message, said] : study.said) {
    lists.insert(comparable_turns(said, evidence));
  }
  for (const auto& [text, said] : evidence.printed()) {
    const Message* const message = study.messages.expected_as(text);
    if (message != nullptr && message->has_few_texts()) {
      lists.insert(comparable_turns(said, evidence));
    }
  }
  std::map<std::string, TurnList> pictures = printed_pictures(study);
  std::erase_if(pictures,
                [&](const auto& picture) { return is_plain_rule(picture.first, study.messages); });
  for (const TurnList& turns : picture_groups(pictures)) {
    lists.insert(turns);
  }
  return lists;
}

bool is_reworded(const Line& line, const Mending& mending) {
  return std::ranges::any_of(mending.reworded, [&](const auto& entry) {
    return values_in(line.text, entry.first).has_value();
  });
}

} // namespace

void find_missing_lines(Study& study) {
  std::map<TurnList, std::vector<const LinePair*>> by_turns;
  for (const auto& [shape, message] : study.messages.all()) {
    if (study.said.contains(&message) || !study.evidence.have_two_inputs(message.due)) {
      continue;
    }
    const std::set<std::string>& texts = message.texts;
    const auto pairs = lone_pairs(study, [&](const LinePair& pair) {
      return pair.expected != nullptr && texts.contains(pair.expected->text);
    });
    if (!pairs.empty() && tells_nothing_new(message, study)) {
      study.mending.missing.insert(*texts.begin());
      append(by_turns[distinct(message.due)], pairs);
    }
  }
  add_findings(study, Finding::Kind::missing, by_turns);
}

void find_extra_lines(Study& study) {
  const std::set<TurnList> harmless = telling_nothing(study);
  std::map<TurnList, std::vector<const LinePair*>> by_turns;
  for (const auto& [line, turns] : study.own_lines) {
    if (!harmless.contains(comparable_turns(turns, study.evidence)) ||
        !study.evidence.have_two_inputs(turns)) {
      continue;
    }
    const Shape& shape = line;
    const auto pairs = lone_pairs(study, [&](const LinePair& pair) {
      return pair.printed != nullptr && values_in(pair.printed->text, shape);
    });
    if (!pairs.empty() && !is_reworded(*pairs.front()->printed, study.mending) &&
        (!study.messages.is_wordless(pairs.front()->printed->text) ||
         is_plain_rule(shape, study.messages))) {
      study.mending.extra.insert(shape);
      append(by_turns[distinct(turns)], pairs);
    }
  }
  add_findings(study, Finding::Kind::extra, by_turns);
}

} // namespace rehearse
