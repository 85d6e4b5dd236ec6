#pragma once

#include "intake/submission.hpp"

#include <string>
#include <vector>

namespace rehearse {

// A whole class's work.
struct Download {
  // Such as "Canvas". Empty for a plain folder of submissions.
  std::string platform;
  // Sorted by id. No two have the same.
  std::vector<Submission> submissions;
  // The files that belong to nobody.
  Words unplaced;
};

// `source` is a folder or an archive, and is only read. For `scratch`, see list_files. Throws
// Error, also if there are two readings of whose work is whose.
Download open_download(const fs::path& source, const fs::path& scratch);

// One student's folder, archive or source file. Throws Error.
Submission open_submission(const fs::path& source);

} // namespace rehearse
