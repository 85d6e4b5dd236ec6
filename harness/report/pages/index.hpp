#pragma once

#include "grading/causes/causes.hpp"
#include "report/class/summary.hpp"

#include <filesystem>
#include <span>
#include <string>

namespace rehearse {

// How the class did in one case.
struct CaseTally {
  std::filesystem::path file;
  std::size_t passed = 0;
  // The students whose program it was run on: not those that did not build.
  std::size_t judged = 0;

  // So many that the case, or the assignment's text, may be what is wrong.
  bool nearly_all_fail() const { return judged >= 3 && 5 * passed <= judged; }
};

// `tallies` has one for each case.
std::string index_page(const std::string& title, const ClassSummary& summary,
                       std::span<const Case> cases, std::span<const CaseTally> tallies,
                       std::span<const Cause> causes);

} // namespace rehearse
