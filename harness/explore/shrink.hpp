#pragma once

#include "explore/frontier.hpp"
#include "explore/trial.hpp"

#include <cstddef>
#include <functional>

namespace rehearse {

// Looks for the shortest dialogue that still shows a difference, in a bounded number of runs. The
// result does not depend on `jobs`. `tell` gets each new length.
Difference shrink(Difference difference, Trials& trials, const Frontier& frontier, std::size_t jobs,
                  const std::function<void(std::size_t)>& tell);

} // namespace rehearse
