#pragma once

#include "report/class/summary.hpp"
#include "review/survey.hpp"

#include <span>
#include <string>

namespace rehearse {

// `tallies` has one for each case.
std::string index_page(const std::string& title, const ClassSummary& summary,
                       std::span<const Case> cases, std::span<const CaseTally> tallies,
                       std::span<const Cause> causes);

enum class Reader {
  instructor,
  // Of a hidden case they are told only the score.
  student,
};

// A whole page, which needs no other file. `result` has the recordings of its failed cases.
std::string student_page(const SubmissionResult& result, const Student& student,
                         std::span<const Case> cases, const ReferenceRuns& references,
                         Reader reader);

} // namespace rehearse
