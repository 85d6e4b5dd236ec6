#pragma once

#include "grading/result.hpp"
#include "transcript/case.hpp"

#include <map>
#include <span>
#include <string>

namespace rehearse {

enum class Reader {
  instructor,
  // Of a hidden case they are told only the score.
  student,
};

// By the index of a failed case, the run of the reference that it was compared with.
using ReferenceRuns = std::map<std::size_t, Recording>;

// A whole page, which needs no other file. `result` has the recordings of its failed cases.
std::string student_page(const SubmissionResult& result, const Student& student,
                         std::span<const Case> cases, const ReferenceRuns& references,
                         Reader reader);

} // namespace rehearse
