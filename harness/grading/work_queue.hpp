#pragma once

#include <cstddef>
#include <functional>

namespace rehearse {

// The parts of one item, which can run in any order and side by side.
struct Parts {
  std::size_t count = 0;
  std::function<void(std::size_t part)> run;
  // Called once, after the last.
  std::function<void()> finish;
};

// Opens each item below `count` and runs its parts, on `jobs` threads. An item is opened only when
// no part is waiting, so few are open at once; and one slow item still gets all the threads. After
// an exception nothing more is started, and it is thrown once the rest have ended.
void work_through(std::size_t count, std::size_t jobs,
                  const std::function<Parts(std::size_t item)>& open);

} // namespace rehearse
