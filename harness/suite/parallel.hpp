#pragma once

#include <cstddef>
#include <functional>

namespace rehearse {

// The number of processors that we may use.
std::size_t default_jobs();

// Calls `work` with each index below `count`, in order of starting, on up to `jobs` threads. After
// an exception or an interrupt no more are started, and it is thrown once the rest have ended.
void in_parallel(std::size_t count, std::size_t jobs, const std::function<void(std::size_t)>& work);

} // namespace rehearse
