#pragma once

#include "results/store.hpp"
#include "review/overrides.hpp"

#include <memory>

namespace rehearse {

// A class whose results are all in the store, which still has the folder locked.
struct GradedClass {
  fs::path folder;
  std::unique_ptr<Store> store;
  std::vector<Case> cases;
  // As Download has them.
  std::string platform;
  Words unplaced;
  Effort effort;
  // The name of the suite's folder.
  std::string title;
  Overrides overrides;
  // For work that the reports still have to do.
  std::size_t jobs = 1;
};

} // namespace rehearse
