#pragma once

#include "match/comparison.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <vector>

// What each thread keeps from one match to the next, within a bound. It only saves time.
namespace rehearse {

struct RulesKey {
  std::optional<Tolerance> tolerance;
  std::vector<Template> only;
  bool piped = false;

  bool operator==(const RulesKey&) const = default;
};

// A suite's cases share a few sets of rules, and compiling one takes longer than judging a case.
std::shared_ptr<const Rules> compiled(RulesKey key);

// Most of a class prints the same for most turns. `work_out` is called if this one is new.
std::optional<Captures> remembered_match(const std::shared_ptr<const Rules>& rules,
                                         const Template& expected, std::string_view output,
                                         bool has_prompt,
                                         const std::function<std::optional<Captures>()>& work_out);

// Students share their slips. Rules and matches are remembered by a mending's address, so all
// threads get the same one for equal mendings.
std::shared_ptr<const Mending> shared_mending(const Mending& mending);

} // namespace rehearse
