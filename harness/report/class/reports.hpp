#pragma once

#include "grading/grade.hpp"
#include "report/class/summary.hpp"

namespace rehearse {

// Writes results.json, grades.csv, index.html, students/ and feedback/, reading one submission at a
// time, and then notes in the store that the grading has finished. Throws Error.
ClassSummary write_class_reports(const GradedClass& graded);

} // namespace rehearse
