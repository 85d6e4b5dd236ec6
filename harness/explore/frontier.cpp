#include "explore/frontier.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <bit>
#include <cctype>
#include <map>
#include <set>

namespace rehearse {
namespace {

// Small counts each matter; of large ones, only the size.
std::uint64_t bucket(std::uint64_t count) {
  constexpr std::uint64_t exact = 12;
  return count <= exact ? count : exact + std::bit_width(count);
}

// How a turn's numbers are written: 7 and 8 are alike, but 10, -7 and 7.5 are not.
std::uint64_t number_forms(std::string_view output) {
  std::set<std::string> forms;
  std::string form;
  for (const char byte : output) {
    const bool digit = std::isdigit(static_cast<unsigned char>(byte)) != 0;
    if (digit || byte == '-' || byte == '.') {
      form += digit ? '0' : byte;
    } else {
      forms.insert(contains(form, "0") ? form : "");
      form.clear();
    }
  }
  std::uint64_t hash = 0;
  for (const std::string& each : forms) {
    for (const char byte : each + ' ') {
      hash = mix(hash, byte);
    }
  }
  return hash;
}

// Tells the features of one run's turns, in order.
class Features {
public:
  std::vector<std::uint64_t> of_next(std::string_view output, std::uint64_t shape) {
    const auto lines = static_cast<std::uint64_t>(std::ranges::count(output, '\n'));
    std::vector<std::uint64_t> features{
        mix(mix(1, shape), bucket(++times_[shape])),
        mix(mix(2, shape), bucket(lines)),
        mix(mix(3, shape), bucket(output.size() / 64)),
        mix(mix(4, shape), number_forms(output)),
        mix(mix(5, shape), last_shape_),
    };
    // What happened earlier often shows only now, as a pause does in a final score.
    for (const auto& [earlier, times] : times_) {
      constexpr std::uint64_t enough = 3;
      features.push_back(mix(mix(mix(6, shape), earlier), std::min(times, enough)));
    }
    last_shape_ = shape;
    return features;
  }

private:
  std::map<std::uint64_t, std::uint64_t> times_;
  std::uint64_t last_shape_ = 0;
};

std::uint64_t question_of(std::string_view output) {
  constexpr std::size_t last_bytes = 30;
  return shape_of(tail(output, last_bytes));
}

} // namespace

void Frontier::learn(const Recording& reference) {
  constexpr std::size_t most_sights = 100'000;
  const auto path = std::make_shared<Path>(Path{dialogue_of(reference)});
  Features features;
  for (std::size_t turn = 0; turn < reference.turns.size(); ++turn) {
    const std::string& output = reference.turns[turn].output;
    path->shapes.push_back(shape_of(output));
    path->questions.push_back(question_of(output));
    for (const std::uint64_t feature : features.of_next(output, path->shapes.back())) {
      const auto known = index_of_feature_.find(feature);
      if (known == index_of_feature_.end() && sights_.size() < most_sights) {
        index_of_feature_.emplace(feature, sights_.size());
        sights_.push_back({path, turn});
      } else if (known != index_of_feature_.end() && turn < sights_[known->second].turn) {
        sights_[known->second] = {path, turn};
      }
    }
  }
}

Frontier::Sight& Frontier::pick_sight(Dice& dice) {
  Sight* best = &sights_[dice.below(sights_.size())];
  for (int draw = 0; draw < 2; ++draw) {
    Sight& other = sights_[dice.below(sights_.size())];
    best = other.times_grown < best->times_grown ? &other : best;
  }
  ++best->times_grown;
  return *best;
}

Dialogue Frontier::plan(const Vocabulary& vocabulary, Dice& dice) {
  if (sights_.empty() || dice.one_in(4)) {
    return {.args = vocabulary.draw_args(dice)};
  }
  const Sight& sight = pick_sight(dice);
  Dialogue plan = cut(sight.path->dialogue, sight.turn);
  if (!plan.inputs.empty() && !dice.one_in(3)) {
    repeat_a_loop(*sight.path, plan, dice);
  }
  // A plan that ends the program can go no further.
  if (sight.turn + 1 == sight.path->shapes.size() && !plan.inputs.empty()) {
    plan.inputs.pop_back();
  }
  return plan;
}

// What leads from a question back to the same question can be done again: a whole game, a pause, or
// a step into a wall. Chance alone would seldom do it five times over.
void Frontier::repeat_a_loop(const Path& path, Dialogue& plan, Dice& dice) {
  std::map<std::uint64_t, std::vector<std::size_t>> turns_by_question;
  for (std::size_t turn = 0; turn <= plan.inputs.size(); ++turn) {
    turns_by_question[path.questions[turn]].push_back(turn);
  }
  std::vector<std::vector<std::size_t>> asked_again;
  for (auto& [question, turns] : turns_by_question) {
    if (turns.size() > 1) {
      asked_again.push_back(std::move(turns));
    }
  }
  if (asked_again.empty()) {
    return;
  }
  const std::vector<std::size_t>& turns = dice.pick(asked_again);
  const std::size_t first = dice.below(turns.size() - 1);
  const std::size_t last =
      dice.one_in(4) ? first + 1 + dice.below(turns.size() - first - 1) : first + 1;
  const auto at = [&plan](std::size_t turn) {
    return plan.inputs.begin() + static_cast<std::ptrdiff_t>(turn);
  };
  const Words loop(at(turns[first]), at(turns[last]));
  const std::uint64_t most = std::max<std::uint64_t>(dice.one_in(3) ? 64 / loop.size() : 4, 1);
  for (std::uint64_t times = 1 + dice.below(most); times > 0; --times) {
    plan.inputs.insert(at(turns[last]), loop.begin(), loop.end());
  }
}

std::vector<Dialogue> Frontier::ending_in(std::uint64_t shape) const {
  std::set<Dialogue> distinct;
  for (const Sight& sight : sights_) {
    if (sight.path->shapes[sight.turn] == shape) {
      distinct.insert(cut(sight.path->dialogue, sight.turn));
    }
  }
  std::vector<Dialogue> dialogues(distinct.begin(), distinct.end());
  std::ranges::stable_sort(dialogues, {}, [](const Dialogue& each) { return each.inputs.size(); });
  return dialogues;
}

} // namespace rehearse
