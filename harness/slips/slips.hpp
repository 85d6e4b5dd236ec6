#pragma once

#include "judge/marks.hpp"
#include "match/mending.hpp"
#include "slips/evidence.hpp"

#include <span>
#include <vector>

// A slip is a difference in how a program words one of the reference's messages, and not in when it
// prints it or in the values that it holds. docs/slips.md gives the rules.
namespace rehearse {

struct Slips {
  Mending mending;
  // One for each slip in a line that some case compares, in the order of the cases. They cost
  // nothing yet.
  std::vector<Deduction> deductions;
};

// Across all of one program's runs.
Slips find_slips(std::span<const ObservedRun> runs);

// Together they take no more than `at_most`, nor than forgiving them won back.
void set_costs(std::span<Deduction> slips, const SlipPrices& prices, double won_back);

} // namespace rehearse
