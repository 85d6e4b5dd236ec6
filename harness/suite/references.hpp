#pragma once

#include "recording/recording.hpp"
#include "transcript/case.hpp"

#include <mutex>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace rehearse {

// Runs reference programs, and remembers a bounded number of the runs, since given its secret a
// reference always does the same. Threads may share one.
class References {
public:
  // The case's program, with the case's arguments and then `secret_args`.
  Recording run(const Case& test, const std::vector<std::string>& secret_args,
                std::span<const Typed> inputs);

private:
  std::mutex mutex_;
  std::unordered_map<std::string, Recording> remembered_;
  std::size_t remembered_bytes_ = 0;
};

} // namespace rehearse
