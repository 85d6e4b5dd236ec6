#include "explore/dialogue.hpp"

#include "replay/replay.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace rehearse {
namespace {

// Chooses the inputs of one run.
class Talker {
public:
  Talker(const Case& defaults, const Vocabulary& vocabulary, const Words& plan, Dice* dice)
      : vocabulary_(vocabulary), plan_(plan), next_(plan.begin()), dice_(dice),
        // Only a random program is followed on its own output; otherwise it is the reference's.
        matcher_(defaults.secret ? defaults.tolerance : Tolerance{}),
        taste_(dice != nullptr ? vocabulary.draw_taste(*dice) : Vocabulary::Taste{}) {}

  void drive(Session& session) {
    while (session.advance() && said_.size() < vocabulary_.most_turns()) {
      const std::optional<std::size_t> rule = vocabulary_.rule_after(session.output(), matcher_);
      const std::optional<std::string> input = rule ? choose(*rule) : std::nullopt;
      if (!input) {
        return;
      }
      said_.push_back(*input);
      session.type({InputKind::line, *input});
    }
  }

private:
  std::optional<std::string> choose(std::size_t rule) {
    const auto allowed = [&](const std::string& text) {
      return vocabulary_.allows(rule, text);
    };
    next_ = std::find_if(next_, plan_.end(), allowed);
    if (next_ != plan_.end()) {
      return *next_++;
    }
    if (dice_ == nullptr) {
      return std::nullopt;
    }
    // Where there is much to choose from, saying the same thing twice would hardly ever happen.
    if (!said_.empty() && dice_->one_in(12) && allowed(said_.back())) {
      return said_.back();
    }
    return vocabulary_.draw_input(rule, taste_, *dice_);
  }

  const Vocabulary& vocabulary_;
  const Words& plan_;
  Words::const_iterator next_;
  Dice* dice_;
  Matcher matcher_;
  Vocabulary::Taste taste_;
  Words said_;
};

} // namespace

Dialogue dialogue_of(const Recording& recording) {
  Dialogue dialogue{.args = recording.conditions.args};
  for (Typed& typed : inputs_of(recording)) {
    dialogue.inputs.push_back(std::move(typed.bytes));
  }
  return dialogue;
}

Dialogue cut(Dialogue dialogue, std::size_t count) {
  dialogue.inputs.resize(std::min(count, dialogue.inputs.size()));
  return dialogue;
}

Recording converse(const Case& defaults, const Vocabulary& vocabulary, const Program& program,
                   const Dialogue& plan, Dice* dice) {
  Conditions conditions = conditions_of(defaults);
  conditions.args = plan.args;
  conditions.collects_all = conditions.fresh_folder;
  Talker talker(defaults, vocabulary, plan.inputs, dice);
  return record_run(conditions, program, [&talker](Session& session) { talker.drive(session); });
}

// FNV-1a, a word at a time.
std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x100000001B3;
  return hash ^ (hash >> 29U);
}

std::uint64_t shape_of(std::string_view output) {
  std::uint64_t shape = 1;
  std::uint64_t last_line = 0;
  for (const std::string_view line : split_lines(output)) {
    std::uint64_t words = 0;
    for (std::size_t at = 1; at < line.size(); ++at) {
      // A letter on its own is more likely a piece on a board.
      words = is_letter(line[at - 1]) && is_letter(line[at]) ? mix(words, line[at]) : words;
    }
    if (words != 0 && words != last_line) {
      shape = mix(shape, words);
      last_line = words;
    }
  }
  return shape;
}

} // namespace rehearse
