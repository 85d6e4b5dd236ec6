#pragma once

#include "suite/engine.hpp"

#include <functional>
#include <span>
#include <vector>

namespace rehearse {

// Where one program stands in one case.
struct Attempt {
  const Case* test = nullptr;
  CaseResult result;
  // Kept only if the case has `slips`.
  StoredRuns runs;
  // The program was run for it, or should have been.
  bool ran = false;
};

// Marks each attempt again, with the mending in its case's tolerance. True if the program was run.
using MarkAgain =
    std::function<bool(std::span<Attempt* const>, const std::shared_ptr<const Mending>&)>;

// Finds a program's slips, has its cases marked again without them, and gives what they cost.
std::vector<Deduction> forgive_slips(std::span<Attempt> attempts, Engine& engine,
                                     const MarkAgain& mark_again);

} // namespace rehearse
