#pragma once

#include "results/result.hpp"
#include "yaml/yaml_file.hpp"

#include <set>
#include <string>
#include <vector>

namespace rehearse {

// The instructor's own decisions, from overrides.yaml in a results folder. The store never holds
// them, so they can be taken back, and no grading can lose them.
class Overrides {
public:
  Overrides() = default;
  // There are none if there is no file. Throws TranscriptError.
  explicit Overrides(const fs::path& results_folder);

  bool empty() const { return entries_.empty(); }

  // Throws TranscriptError for the first entry that names none of these students.
  void check_students(const std::set<std::string>& ids) const;

  // A forecast is of what a change to the suite would give.
  enum class Mark { real, forecast };

  // The result as it stands for one of its students. Throws TranscriptError for an entry that names
  // no case of it, gives a case more than its points, or takes a real mark past twice the maximum.
  SubmissionResult applied(SubmissionResult result, const std::string& student,
                           Mark mark = Mark::real) const;

  // Notes in the folder that its reports now show these.
  void note_as_reported(const fs::path& results_folder) const;

  struct Entry {
    std::string student;
    // A case's file or name. Empty for the whole mark.
    std::string test;
    double amount = 0;
    // The amount is added to the mark, and does not replace it.
    bool adds = false;
    std::string reason;
    Place place;
  };

private:
  std::string text_;
  // Those for cases, then those that set a mark, then those that add to it.
  std::vector<Entry> entries_;
};

// Throws Error if overrides.yaml is not what the folder's reports show.
void require_current_overrides(const fs::path& results_folder);

} // namespace rehearse
