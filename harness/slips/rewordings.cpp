#include "slips/study.hpp"
#include "slips/wording.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <iterator>

namespace rehearse {
namespace {

struct Rewording {
  const Message* message = nullptr;
  Shape wording;
  std::vector<const LinePair*> pairs;
};

// The commonest first.
std::vector<Rewording> rewordings_in(std::span<const LinePair> pairs, const Study& study) {
  std::map<std::pair<Shape, Shape>, Rewording> by_shapes;
  for (const LinePair& pair : pairs) {
    if (pair.wording) {
      const Message* const message = study.messages.expected_as(pair.expected->text);
      by_shapes.try_emplace({message->shape, *pair.wording}, Rewording{message, *pair.wording})
          .first->second.pairs.push_back(&pair);
    }
  }
  std::vector<Rewording> rewordings =
      mapped<Rewording>(by_shapes, [](const auto& entry) { return entry.second; });
  std::ranges::stable_sort(rewordings, std::greater{},
                           [](const Rewording& one) { return one.pairs.size(); });
  return rewordings;
}

std::set<std::string> all_inputs(const Evidence& evidence) {
  std::set<std::string> inputs;
  for (const Words& input : evidence.inputs()) {
    for (const std::string& line : input) {
      inputs.insert(fold_case(trim(line)));
    }
  }
  return inputs;
}

// Whatever the values, since those may be wrong.
TurnList turns_with(const Shape& wording, const Study& study) {
  TurnList turns;
  for (const auto& [text, where] : study.evidence.printed()) {
    if (values_in(text, wording) && study.messages.printed_as(text) == nullptr) {
      merge_into(turns, where);
    }
  }
  return turns;
}

// The same for two wordings that differ only in which of a line's numbers are its values.
Shape words_of_wording(const Shape& wording) {
  Shape words = without_numbers(wording);
  std::ranges::replace(words, spare_slot, number_slot);
  return words;
}

// The pairs in which each of the program's own lines is alone, and each message that no slip
// explains.
std::map<Shape, std::vector<const LinePair*>> lone_lines(const Study& study) {
  std::map<Shape, std::vector<const LinePair*>> lines;
  for (const LinePair& pair : study.pairs) {
    if (pair.expected == nullptr && study.own_lines.contains(without_numbers(pair.printed->text))) {
      lines[without_numbers(pair.printed->text)].push_back(&pair);
    } else if (pair.printed == nullptr) {
      const Message* const message = study.messages.expected_as(pair.expected->text);
      if (message != nullptr && !study.mending.missing.contains(*message->texts.begin())) {
        lines[message->shape].push_back(&pair);
      }
    }
  }
  return lines;
}

// Joins each line that is missing to the extra one that comes in just its turns.
std::vector<LinePair> pairs_out_of_order(const Study& study) {
  std::map<TurnList, std::vector<const LinePair*>> extra;
  std::map<TurnList, std::vector<const LinePair*>> missing;
  for (const auto& [line, pairs] : lone_lines(study)) {
    auto& side = pairs.front()->printed != nullptr ? extra : missing;
    side.try_emplace(mapped<std::size_t>(pairs, &LinePair::turn), pairs);
  }
  std::vector<LinePair> joined;
  for (const auto& [turns, pairs] : missing) {
    const auto partners = extra.find(turns);
    for (std::size_t index = 0; partners != extra.end() && index < pairs.size(); ++index) {
      LinePair& pair = joined.emplace_back(*pairs[index]);
      pair.printed = partners->second[index]->printed;
      pair.wording = wording_of(*pair.printed, *pair.expected,
                                *study.messages.expected_as(pair.expected->text));
    }
  }
  return joined;
}

class RewordingFinder {
public:
  explicit RewordingFinder(Study& study) : study_(study), said_rightly_(study.said) {
    for (const auto& [wording, message] : study.mending.reworded) {
      taken_.insert(words_of_wording(wording));
    }
  }

  void find_in(std::span<const LinePair> pairs) {
    const std::vector<Rewording> rewordings = rewordings_in(pairs, study_);
    const std::set<std::string> inputs =
        rewordings.empty() ? std::set<std::string>{} : all_inputs(study_.evidence);
    for (const Rewording& one : rewordings) {
      if (study_.evidence.have_two_inputs(one.message->due) &&
          !taken_.contains(words_of_wording(one.wording)) &&
          (is_prompt(one) || is_misspelling(one.wording, one.message->shape) || is_only_way(one) ||
           is_only_way_for_its_values(one)) &&
          !is_more_often_extra(one) &&
          !points_elsewhere(one.wording, *one.message, study_.messages, inputs)) {
        accept(one);
      }
    }
  }

private:
  // A program may ask in several ways where the reference asks in one.
  bool is_prompt(const Rewording& one) const {
    return one.message->is_prompt && std::ranges::all_of(one.pairs, [&](const LinePair* pair) {
             return pair->printed == &study_.evidence.turns()[pair->turn].printed->back();
           });
  }

  bool is_only_way(const Rewording& one) const {
    if (said_rightly_.contains(one.message)) {
      return false;
    }
    TurnList used;
    std::ranges::set_intersection(one.message->due, turns_with(one.wording, study_),
                                  std::back_inserter(used));
    return used.size() >= 2 && 2 * used.size() > one.message->due.size();
  }

  bool is_only_way_for_its_values(const Rewording& one) const {
    const std::string& text = one.pairs.front()->expected->text;
    const auto is_due = [&](const LinePair& pair) {
      return pair.expected != nullptr && pair.expected->text == text;
    };
    TurnList used;
    for (const LinePair* pair : one.pairs) {
      if (is_due(*pair)) {
        used.push_back(pair->turn);
      }
    }
    return one.message->has_few_texts() && study_.evidence.have_two_inputs(used) &&
           2 * std::ssize(used) > std::ranges::count_if(study_.pairs, is_due) &&
           !study_.evidence.printed().contains(text);
  }

  bool is_more_often_extra(const Rewording& one) const {
    const auto is_extra = [&](const LinePair& pair) {
      return pair.expected == nullptr && values_in(pair.printed->text, one.wording);
    };
    return std::ranges::count_if(study_.pairs, is_extra) > std::ssize(one.pairs);
  }

  void accept(const Rewording& one) {
    taken_.insert(words_of_wording(one.wording));
    study_.mending.reworded.emplace(one.wording, one.message->shape);
    merge_into(study_.said[one.message], turns_with(one.wording, study_));
    // However many ways it has to word one message, that is one slip.
    const auto [entry, is_new] = findings_.emplace(one.message, study_.findings.size());
    if (is_new) {
      study_.findings.push_back({Finding::Kind::reworded});
    }
    append(study_.findings[entry->second].pairs, one.pairs);
  }

  Study& study_;
  std::map<const Message*, TurnList> said_rightly_;
  std::set<Shape> taken_;
  std::map<const Message*, std::size_t> findings_;
};

} // namespace

void find_rewordings(Study& study) {
  RewordingFinder(study).find_in(study.pairs);
}

void find_rewordings_out_of_order(Study& study) {
  study.joined_pairs = pairs_out_of_order(study);
  RewordingFinder(study).find_in(study.joined_pairs);
}

} // namespace rehearse
