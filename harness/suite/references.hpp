#pragma once

#include "recording/recording.hpp"
#include "transcript/case.hpp"

#include <mutex>
#include <string>
#include <unordered_map>

namespace rehearse {

// Runs reference programs, and remembers a bounded number of the runs, since given its secret a
// reference always does the same. Threads may share one.
class References {
public:
  // The suite's program on what was typed in `like`, with that step's arguments and then
  // `secret_args`. It goes through the steps before that first.
  Recording run(const Case& test, const Words& secret_args, const Recording& like,
                Care care = Care::quick);

private:
  std::mutex mutex_;
  std::unordered_map<std::string, Recording> remembered_;
  std::size_t remembered_bytes_ = 0;
};

} // namespace rehearse
