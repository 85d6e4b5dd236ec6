#pragma once

#include "grading/intake/submission.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace rehearse {

// A whole class's work.
struct Download {
  // "Canvas", "Moodle", "Blackboard", "Gradescope", or empty for a plain folder of submissions.
  std::string platform;
  // Sorted by id. No two have the same.
  std::vector<Submission> submissions;
  // The files that belong to nobody.
  std::vector<std::string> unplaced;
};

// `source` is a folder or an archive, and is only read. For `scratch`, see list_files. Throws
// Error.
Download open_download(const std::filesystem::path& source, const std::filesystem::path& scratch);

// One student's folder, archive or source file. Throws Error.
Submission open_submission(const std::filesystem::path& source);

} // namespace rehearse
