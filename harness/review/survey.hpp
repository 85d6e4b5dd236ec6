#pragma once

#include "review/causes.hpp"
#include "review/graded_class.hpp"
#include "suite/engine.hpp"

#include <span>
#include <vector>

namespace rehearse {

// How the class did in one case.
struct CaseTally {
  fs::path file;
  std::size_t passed = 0;
  // The students whose program it was run on: not those that did not build.
  std::size_t judged = 0;

  // So many that the case, or the assignment's text, may be what is wrong.
  bool nearly_all_fail() const { return judged >= 3 && 5 * passed <= judged; }
};

// By the index of a failed case, the run of the reference that it was compared with.
using ReferenceRuns = std::map<std::size_t, Recording>;

// Takes in a class one submission at a time, and keeps only what its index needs.
class ClassSurvey {
public:
  // `graded` must outlive it.
  explicit ClassSurvey(const GradedClass& graded);

  // Takes a result with its recordings, and gives what its students' pages need besides.
  ReferenceRuns add(const SubmissionResult& result);

  // Judges recordings again, to weigh each `accept` line that it offers.
  std::vector<Cause> causes();
  const std::vector<CaseTally>& tallies() const { return tallies_; }

private:
  const GradedClass& graded_;
  Engine engine_{{.for_marks = true}};
  CauseFinder finder_;
  std::vector<CaseTally> tallies_;
};

// Gives each cause that is a matter of wording the `accept` lines that allow it, and what they do,
// found by marking the stored recordings again with those lines at the end of the suite's list.
// References may be run, but no submission is.
void weigh_acceptances(std::span<Cause> causes, const GradedClass& graded, Engine& engine);

} // namespace rehearse
