#pragma once

#include "explore/dialogue.hpp"

#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

namespace rehearse {

// What the reference has been seen to do, each thing with the shortest dialogue that gets there.
// New dialogues grow from those, so each step into the unknown is where the next ones start.
class Frontier {
public:
  void learn(const Recording& reference);

  // The start of a new dialogue.
  Dialogue plan(const Vocabulary& vocabulary, Dice& dice);

  // The dialogues that end in a turn of this shape, shortest first.
  std::vector<Dialogue> ending_in(std::uint64_t shape) const;

private:
  struct Path {
    Dialogue dialogue;
    // For each turn.
    std::vector<std::uint64_t> shapes;
    // The shape of each turn's last lines. Turns that share it ask the same question.
    std::vector<std::uint64_t> questions;
  };

  struct Sight {
    std::shared_ptr<const Path> path;
    std::size_t turn = 0;
    std::size_t times_grown = 0;
  };

  Sight& pick_sight(Dice& dice);
  static void repeat_a_loop(const Path& path, Dialogue& plan, Dice& dice);

  std::vector<Sight> sights_;
  std::unordered_map<std::uint64_t, std::size_t> index_of_feature_;
};

} // namespace rehearse
