#include "explore/vocabulary.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <span>

namespace rehearse {
namespace {

std::string draw_with(Dice& dice, const Choice& choice) {
  return draw_text(choice, [&dice](std::int64_t count) -> std::int64_t {
    // Mistakes gather at the ends.
    if (dice.one_in(8)) {
      return dice.one_in(2) ? 0 : count - 1;
    }
    return static_cast<std::int64_t>(dice.below(count));
  });
}

bool can_give(std::span<const Choice::Part> parts, std::string_view text) {
  if (parts.empty()) {
    return text.empty();
  }
  if (const auto* const literal = std::get_if<std::string>(&parts.front())) {
    return text.starts_with(*literal) && can_give(parts.subspan(1), text.substr(literal->size()));
  }
  const auto& draw = std::get<Choice::Draw>(parts.front());
  constexpr std::size_t longest_number = 19;
  for (std::size_t length = 1; length <= std::min(text.size(), longest_number); ++length) {
    const std::optional<std::int64_t> value = parse_integer(text.substr(0, length));
    if (value && *value >= draw.low && *value <= draw.high &&
        (*value - draw.low) % draw.step == 0 && std::to_string(*value) == text.substr(0, length) &&
        can_give(parts.subspan(1), text.substr(length))) {
      return true;
    }
  }
  return false;
}

} // namespace

Vocabulary::Vocabulary(const Case& defaults)
    : suite_args_(defaults.step().args), most_turns_(defaults.suite->inputs.value().turns) {
  for (const Words& words : defaults.suite->inputs->args) {
    args_.push_back(mapped<Choice>(words, parse_choice));
  }
  for (const Inputs::Rule& rule : defaults.suite->inputs->rules) {
    rules_.push_back({rule.after, rule.send, mapped<Choice>(rule.send, parse_choice)});
  }
}

Words Vocabulary::draw_args(Dice& dice) const {
  if (args_.empty()) {
    return suite_args_;
  }
  return mapped(dice.pick(args_), [&](const Choice& choice) { return draw_with(dice, choice); });
}

std::optional<std::size_t> Vocabulary::rule_after(std::string_view output, Matcher& matcher) const {
  const auto rule = std::ranges::find_if(rules_, [&](const Rule& each) {
    return !each.after || matcher.find_last(*each.after, output);
  });
  return rule != rules_.end() ? std::optional<std::size_t>(rule - rules_.begin()) : std::nullopt;
}

bool Vocabulary::allows(std::size_t rule, std::string_view text) const {
  return std::ranges::any_of(rules_[rule].choices,
                             [text](const Choice& choice) { return can_give(choice.parts, text); });
}

Vocabulary::Taste Vocabulary::draw_taste(Dice& dice) const {
  const std::vector<std::uint64_t> weights{1, 20, 20, 20, 60};
  const bool even = dice.one_in(3);
  Taste taste;
  for (const Rule& rule : rules_) {
    // A choice that is listed twice is still one choice.
    std::map<std::string, std::uint64_t> drawn;
    std::vector<std::uint64_t>& of_rule = taste.emplace_back();
    for (const std::string& source : rule.sources) {
      of_rule.push_back(drawn.try_emplace(source, even ? 1 : dice.pick(weights)).first->second);
    }
  }
  return taste;
}

std::string Vocabulary::draw_input(std::size_t rule, const Taste& taste, Dice& dice) const {
  const std::vector<std::uint64_t>& weights = taste[rule];
  std::uint64_t lot = dice.below(std::reduce(weights.begin(), weights.end()));
  std::size_t index = 0;
  for (; lot >= weights[index]; ++index) {
    lot -= weights[index];
  }
  return draw_with(dice, rules_[rule].choices[index]);
}

} // namespace rehearse
