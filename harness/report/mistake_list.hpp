#pragma once

#include "judge/explanation.hpp"
#include "report/platform.hpp"
#include "review/mistakes.hpp"

#include <string>
#include <vector>

namespace rehearse {

// One program's mistakes, for the start of a report for people.
class MistakeList {
public:
  // With Hidden::withheld, a mistake that only hidden cases show is left out. The entries must
  // outlive it.
  MistakeList(Results entries, Hidden hidden);

  // Empty if there are none, and otherwise ends in a blank line.
  std::string text(const Highlight& highlight = {}) const;

  // Where a failed case went wrong, and under which mistake that is told.
  std::string pointer_for(std::size_t entry) const;

private:
  std::string heading_of(const Mistake& mistake) const;
  std::string message_for(const Mistake& mistake, const Highlight& highlight) const;

  Results entries_;
  std::vector<Mistake> mistakes_;
};

// "45 of 50 hidden cases passed (48 of 53)". Empty if there are none.
std::string hidden_together(Results entries);

} // namespace rehearse
