#pragma once

#include "suite/engine.hpp"

#include <chrono>
#include <deque>
#include <optional>
#include <string>

namespace rehearse {

// Words for a grading's progress. The time left goes by the last minute alone, since a grading
// that is resumed flies through what it has already.
class Pace {
public:
  using Time = std::chrono::steady_clock::time_point;

  // Nothing if the last line is too recent to be worth replacing.
  std::optional<std::string> line_for(const Progress& progress, Time now);

private:
  struct Sample {
    Time time;
    Progress progress;
  };

  std::deque<Sample> samples_;
};

} // namespace rehearse
