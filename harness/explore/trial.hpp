#pragma once

#include "explore/dialogue.hpp"
#include "judge/verdict.hpp"
#include "suite/engine.hpp"

#include <optional>

namespace rehearse {

// A dialogue at whose end a program and the reference part ways.
struct Difference {
  Dialogue dialogue;
  Verdict verdict;
  // Of the reference's last turn; 0 for a random program.
  std::uint64_t shape = 0;
};

// Holds dialogues with a program and its reference. Threads may share one. All its functions throw
// Error for a fault of ours or of the suite.
class Trials {
public:
  Trials(const Case& defaults, const Program& program);

  const Vocabulary& vocabulary() const { return vocabulary_; }

  // The program has a secret, so the reference can only be run after it.
  bool is_random() const { return defaults_.secret.has_value(); }

  // For a program that is not random: first the reference, then the program on the same input.
  Recording run_reference(const Dialogue& plan, Dice* dice) const;
  std::optional<Difference> compare(const Recording& reference);

  // For a random one.
  std::optional<Difference> run_random(const Dialogue& plan, Dice* dice);

  // The case that a dialogue makes, with the reference's output as what is expected.
  Case case_for(const Dialogue& dialogue) const;

private:
  Case case_expecting(const Recording& reference) const;

  Case defaults_;
  Vocabulary vocabulary_;
  const Program& program_;
  Program reference_;
  Engine engine_;
};

} // namespace rehearse
