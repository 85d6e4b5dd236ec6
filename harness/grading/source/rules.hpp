#pragma once

#include "grading/intake/files.hpp"
#include "transcript/grading.hpp"

#include <string>
#include <vector>

namespace rehearse {

// The first place where a rule is broken.
struct Violation {
  SourceRule rule;
  std::string file;
  int line = 0;
};

// Looks at Java, C, C++ and Python, outside comments and strings. Names match only whole.
std::vector<Violation> find_violations(const Files& files, const std::vector<SourceRule>& rules);

} // namespace rehearse
