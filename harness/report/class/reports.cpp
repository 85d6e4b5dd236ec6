#include "report/class/reports.hpp"

#include "process/interrupt.hpp"
#include "report/class/formats.hpp"
#include "report/class/staged_file.hpp"
#include "report/pages/survey.hpp"

namespace rehearse {
namespace {

namespace fs = std::filesystem;

void write_own_files(const GradedClass& graded, const SubmissionResult& result,
                     const Student& student, const ReferenceRuns& references) {
  const std::string stem = file_stem_for(student.id);
  replace_file(graded.folder / "feedback" / (stem + ".txt"), feedback_text(result, student));
  replace_file(graded.folder / "feedback" / (stem + ".html"),
               student_page(result, student, graded.cases, references, Reader::student));
  replace_file(graded.folder / "students" / (stem + ".html"),
               student_page(result, student, graded.cases, references, Reader::instructor));
}

SummaryRow summary_row(const SubmissionResult& result, const Student& student,
                       const std::map<std::string, std::string>& earlier_marks) {
  SummaryRow row{.student = student,
                 .standing = result.standing,
                 .mark = mark_of(result),
                 .remark = remark_on(result),
                 .submission = result.id()};
  if (const auto known = earlier_marks.find(student.id); known != earlier_marks.end()) {
    row.earlier_mark = known->second;
  }
  for (const MarkChange& change : result.overrides) {
    row.override_reasons.push_back(change.reason);
  }
  return row;
}

// So that a mistake in one of them does not leave some pages new and some old.
void try_overrides(const GradedClass& graded) {
  if (graded.overrides.empty()) {
    return;
  }
  for (const std::string& id : graded.store->ids()) {
    const SubmissionResult stored = graded.store->result(id);
    for (const Student& student : stored.students) {
      graded.overrides.applied(stored, student.id, graded.cases);
    }
  }
}

} // namespace

ClassSummary write_class_reports(const GradedClass& graded) {
  try_overrides(graded);
  Store& store = *graded.store;
  const fs::path& folder = graded.folder;
  ClassSummary summary{graded.platform, graded.unplaced, graded.effort};
  const std::map<std::string, std::string> earlier = store.reported_marks();
  std::map<std::string, std::string> marks;
  fs::create_directory(folder / "feedback");
  fs::create_directory(folder / "students");
  const StagedFile json(folder / "results.json");
  json.write(json_start(summary.platform, summary.unplaced));
  std::string table = csv_header(graded.cases);
  ClassSurvey survey(graded);
  for (const std::string& id : store.ids()) {
    throw_if_interrupted();
    const SubmissionResult stored = store.result_with_recordings(id, Store::Runs::failed);
    const ReferenceRuns references = survey.add(stored);
    summary.max_score = stored.max_score;
    for (const Student& student : stored.students) {
      const SubmissionResult result = graded.overrides.applied(stored, student.id, graded.cases);
      json.write((summary.rows.empty() ? "" : ",") + json_entry(result, student));
      table += csv_row(result, student, graded.cases);
      write_own_files(graded, result, student, references);
      marks[student.id] = mark_of(result);
      summary.rows.push_back(summary_row(result, student, earlier));
    }
  }
  replace_file(folder / "index.html", survey.index(summary));
  json.write(json_end);
  const StagedFile csv(folder / "grades.csv");
  csv.write(csv_file(table));
  json.sync();
  csv.sync();
  json.commit();
  csv.commit();
  graded.overrides.note_as_reported(folder);
  store.finish_grading(marks);
  return summary;
}

} // namespace rehearse
