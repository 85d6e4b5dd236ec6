#include "explore/shrink.hpp"

#include "process/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <set>
#include <utility>

namespace rehearse {
namespace {

Dialogue without(Dialogue dialogue, std::size_t start, std::size_t count) {
  const auto first = dialogue.inputs.begin() + static_cast<std::ptrdiff_t>(start);
  dialogue.inputs.erase(first, first + static_cast<std::ptrdiff_t>(count));
  return dialogue;
}

// Long stretches are tried only here and there, and short ones everywhere.
std::vector<Dialogue> without_stretches(const Dialogue& dialogue, std::size_t length) {
  std::vector<Dialogue> candidates;
  const std::size_t stride = std::max<std::size_t>(1, length / 8);
  for (std::size_t start = 0; start + length <= dialogue.inputs.size(); start += stride) {
    candidates.push_back(without(dialogue, start, length));
  }
  return candidates;
}

// A step and the step back can only go together.
std::vector<Dialogue> without_pairs(const Dialogue& dialogue) {
  constexpr std::size_t furthest = 6;
  std::vector<Dialogue> candidates;
  for (std::size_t second = 2; second < dialogue.inputs.size(); ++second) {
    for (std::size_t gap = 2; gap <= std::min(second, furthest); ++gap) {
      candidates.push_back(without(without(dialogue, second, 1), second - gap, 1));
    }
  }
  return candidates;
}

class Shrinker {
public:
  Shrinker(Difference difference, Trials& trials, std::size_t jobs,
           const std::function<void(std::size_t)>& tell)
      : best_(std::move(difference)), trials_(trials), jobs_(jobs), tell_(tell) {}

  Difference shrink(const Frontier& frontier) {
    // Other arguments may allow a shorter way than any deletion can.
    improve_with(frontier.ending_in(best_.shape));
    for (std::size_t before = SIZE_MAX; size() < before;) {
      before = size();
      for (std::size_t length = size(); length > 0; length = next_length(length)) {
        while (improve_with(without_stretches(best_.dialogue, length))) {
        }
      }
      while (!trials_.is_random() && improve_with(without_pairs(best_.dialogue))) {
      }
    }
    return best_;
  }

private:
  std::size_t size() const { return best_.dialogue.inputs.size(); }

  std::size_t next_length(std::size_t length) const {
    // Each try on a random program takes many runs.
    return length > 12 || trials_.is_random() ? length / 2 : length - 1;
  }

  // Takes the first candidate that shows a difference.
  bool improve_with(std::vector<Dialogue> candidates) {
    std::erase_if(candidates, [this](const Dialogue& candidate) {
      return candidate.inputs.size() >= size() || tried_.contains(candidate);
    });
    const std::size_t most_tried = trials_.is_random() ? 100 : 6000;
    candidates.resize(std::min(candidates.size(), most_tried - tried_.size()));
    std::vector<std::optional<Difference>> found(candidates.size());
    std::atomic<std::size_t> hit{candidates.size()};
    in_parallel(candidates.size(), jobs_, [&](std::size_t index) {
      if (index < hit && (found[index] = attempt(candidates[index]))) {
        hit = index;
      }
    });
    for (std::size_t index = 0; index < candidates.size(); ++index) {
      tried_.insert(candidates[index]);
      if (found[index]) {
        best_ = std::move(*found[index]);
        tell_(size());
        return true;
      }
    }
    return false;
  }

  std::optional<Difference> attempt(const Dialogue& candidate) {
    if (trials_.is_random()) {
      return attempt_many_times(candidate);
    }
    // The reference is quick, and the program may not be: so first see whether the dialogue still
    // comes to the kind of turn that went wrong.
    const Recording reference = trials_.run_reference(candidate, nullptr);
    const bool promising = std::ranges::any_of(reference.turns, [this](const RecordedTurn& turn) {
      return shape_of(turn.output) == best_.shape;
    });
    return promising ? trials_.compare(reference) : std::nullopt;
  }

  // A shorter dialogue is no better if it shows the difference only rarely.
  std::optional<Difference> attempt_many_times(const Dialogue& candidate) {
    constexpr int attempts = 16;
    bool seen_once = false;
    for (int attempt = 0; attempt < attempts; ++attempt) {
      std::optional<Difference> difference = trials_.run_random(candidate, nullptr);
      if (difference && std::exchange(seen_once, true)) {
        difference->dialogue = candidate;
        return difference;
      }
    }
    return std::nullopt;
  }

  Difference best_;
  Trials& trials_;
  std::size_t jobs_;
  const std::function<void(std::size_t)>& tell_;
  std::set<Dialogue> tried_;
};

} // namespace

Difference shrink(Difference difference, Trials& trials, const Frontier& frontier, std::size_t jobs,
                  const std::function<void(std::size_t)>& tell) {
  return Shrinker(std::move(difference), trials, jobs, tell).shrink(frontier);
}

} // namespace rehearse
