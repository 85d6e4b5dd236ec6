#include "report/class/reports.hpp"

#include "process/interrupt.hpp"
#include "report/class/formats.hpp"

#include <algorithm>
#include <cstdio>

#include <fcntl.h>
#include <unistd.h>

namespace rehearse {
namespace {

namespace fs = std::filesystem;

// Written aside piece by piece, and then put in place. The name aside is always the same, so the
// next grading clears away what a killed one left.
class StagedFile {
public:
  explicit StagedFile(const fs::path& path)
      : path_(path), aside_(path.parent_path() / ("." + path.filename().string() + ".partial")),
        file_(open(aside_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666)) {
    check(static_cast<bool>(file_));
  }
  StagedFile(const StagedFile&) = delete;
  StagedFile& operator=(const StagedFile&) = delete;
  ~StagedFile() { unlink(aside_.c_str()); }

  void write(std::string_view text) const { check(write_all(file_.get(), text)); }
  void sync() const { check(fdatasync(file_.get()) == 0); }
  void commit() const { check(rename(aside_.c_str(), path_.c_str()) == 0); }

private:
  void check(bool done) const {
    if (!done) {
      throw_errno("cannot write " + path_.string());
    }
  }

  fs::path path_;
  fs::path aside_;
  Fd file_;
};

void write_feedback(const SubmissionResult& result, const Student& student,
                    const fs::path& folder) {
  const StagedFile file(folder / (file_stem_for(student.id) + ".txt"));
  file.write(feedback_text(result, student));
  file.commit();
}

} // namespace

ClassSummary write_class_reports(const GradedClass& graded) {
  Store& store = *graded.store;
  const fs::path& folder = graded.folder;
  ClassSummary summary{graded.platform, graded.unplaced, graded.effort};
  const std::map<std::string, std::string> earlier = store.reported_marks();
  std::map<std::string, std::string> marks;
  fs::create_directory(folder / "feedback");
  const StagedFile json(folder / "results.json");
  json.write(json_start(summary.platform, summary.unplaced));
  std::string table = csv_header(graded.cases);
  for (const std::string& id : store.ids()) {
    throw_if_interrupted();
    const SubmissionResult result = store.result(id);
    summary.max_score = result.max_score;
    for (const Student& student : result.students) {
      json.write((summary.rows.empty() ? "" : ",") + json_entry(result, student));
      table += csv_row(result, student, graded.cases);
      write_feedback(result, student, folder / "feedback");
      const auto known = earlier.find(student.id);
      marks[student.id] = mark_of(result);
      summary.rows.push_back({student, result.standing, mark_of(result),
                              known != earlier.end() ? std::optional(known->second) : std::nullopt,
                              remark_on(result)});
    }
  }
  json.write(json_end);
  const StagedFile csv(folder / "grades.csv");
  // Without the mark, Excel reads UTF-8 as the local code page.
  const bool is_ascii = std::ranges::all_of(table, [](char byte) { return (byte & 0x80) == 0; });
  csv.write(is_ascii ? table : "\xEF\xBB\xBF" + table);
  json.sync();
  csv.sync();
  json.commit();
  csv.commit();
  store.finish_grading(marks);
  return summary;
}

} // namespace rehearse
