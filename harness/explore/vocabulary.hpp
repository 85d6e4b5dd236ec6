#pragma once

#include "explore/dice.hpp"
#include "match/matcher.hpp"
#include "transcript/case.hpp"
#include "transcript/choice.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rehearse {

// What a suite's `inputs` allow. Keeping to it keeps a dialogue inside graded behaviour.
class Vocabulary {
public:
  // For each rule, how likely each of its choices is in one dialogue.
  using Taste = std::vector<std::vector<std::uint64_t>>;

  // The suite must have `inputs`.
  explicit Vocabulary(const Case& defaults);

  std::size_t most_turns() const { return most_turns_; }

  Words draw_args(Dice& dice) const;

  // The first rule that applies after this output.
  std::optional<std::size_t> rule_after(std::string_view output, Matcher& matcher) const;
  bool allows(std::size_t rule, std::string_view text) const;

  // Even draws make every dialogue alike. One that never exits, or pauses all the time, gets
  // further.
  Taste draw_taste(Dice& dice) const;
  std::string draw_input(std::size_t rule, const Taste& taste, Dice& dice) const;

private:
  struct Rule {
    std::optional<Template> after;
    Words sources;
    std::vector<Choice> choices;
  };

  Words suite_args_;
  std::vector<std::vector<Choice>> args_;
  std::vector<Rule> rules_;
  std::size_t most_turns_;
};

} // namespace rehearse
