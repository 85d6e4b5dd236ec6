#pragma once

#include "grading/causes/causes.hpp"
#include "grading/grade.hpp"
#include "report/pages/index.hpp"
#include "report/pages/student.hpp"
#include "suite/references.hpp"

#include <string>
#include <vector>

namespace rehearse {

// Takes in a class one submission at a time, and keeps only what its index needs.
class ClassSurvey {
public:
  // `graded` must outlive it.
  explicit ClassSurvey(const GradedClass& graded);

  // Takes a result with its recordings, and gives what its students' pages need besides.
  ReferenceRuns add(const SubmissionResult& result);

  // Judges recordings again, to weigh each `accept` line that it offers.
  std::string index(const ClassSummary& summary);

private:
  const GradedClass& graded_;
  References references_;
  CauseFinder finder_;
  std::vector<CaseTally> tallies_;
};

} // namespace rehearse
