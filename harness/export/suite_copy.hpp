#pragma once

#include "suite/files.hpp"
#include "transcript/case.hpp"

#include <optional>
#include <string>

namespace rehearse {

// Some of a suite's files, copied byte for byte and in the same places relative to one another, so
// that the paths in them and the line numbers in messages stay true.
class SuiteCopy {
public:
  // Makes the folder `into`. Throws Error.
  SuiteCopy(const PathSet& files, const fs::path& into);

  // Relative to `into`.
  fs::path place_of(const fs::path& original) const;

  // Throws Error unless the copy loads as the same case, with nothing that it names left behind.
  void check(const Case& original) const;

  // Tries the copy's reference and player once. Gives the reason if they fail there but not here.
  std::optional<std::string> fault_in_running(const Case& original) const;
  // Throws Error if there is such a reason.
  void check_running(const Case& original) const;

private:
  Case copy_of(const Case& original) const;

  fs::path root_;
  fs::path into_;
};

} // namespace rehearse
