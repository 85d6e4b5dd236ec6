#pragma once

#include "support/list.hpp"
#include "support/path.hpp"

#include <chrono>
#include <vector>

// A suite, packed for somewhere else. Both functions throw Error, and then leave nothing behind.
namespace rehearse {

struct ExportRequest {
  fs::path suite;
  fs::path out;
  // Files and folders that the suite needs but does not name, such as a module of its reference.
  std::vector<fs::path> included;
};

struct StudentExport {
  // What students give `rehearse run`: the new folder, or one in it.
  fs::path suite;
  std::size_t cases = 0;
  std::size_t hidden = 0;
  // Cases that need the reference, by their files.
  Words need_reference;
  Words left_out;
  // Handed out in a suite.yaml, although only hidden cases use them.
  Words telling_snippets;
};

// Writes a new folder that has no hidden case in it.
StudentExport export_for_students(const ExportRequest& request, bool with_reference);

struct GradescopeOptions {
  // The assignment's time-out, as set in Gradescope.
  std::chrono::minutes timeout{10};
  // For setup.sh to install, besides the usual compilers.
  Words packages;
};

struct GradescopeExport {
  std::size_t cases = 0;
  // Programs of the suite's own that were compiled here, and may not run there.
  Words compiled_here;
};

// Writes an autograder zip.
GradescopeExport export_for_gradescope(const ExportRequest& request,
                                       const GradescopeOptions& options);

} // namespace rehearse
