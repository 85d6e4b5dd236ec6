#pragma once

#include "transcript/case.hpp"

#include <chrono>
#include <cstdint>
#include <optional>

namespace rehearse {

// How one run's chance and time are scripted. What is absent is left alone.
struct Chance {
  std::optional<std::uint64_t> seed;
  // When the program starts, since the Unix epoch.
  std::optional<std::chrono::seconds> clock;
  bool skips_sleeps = false;
  // So many process numbers are used up first in a sandbox, where they always start anew.
  std::uint32_t skipped_pids = 0;

  bool is_scripted() const { return seed || clock || skips_sleeps; }
  bool operator==(const Chance&) const = default;
};

// Which of a case's runs, counting from 0, and whose.
struct Occasion {
  std::size_t repeat = 0;
  bool is_submission = false;
  // Its first two runs were alike.
  bool seems_fixed = false;
};

// For the first step.
Chance chance_of(const Case& test, const Occasion& occasion = {});

// For the step that is so many later, or earlier. Steps must not draw the same identifiers.
Chance steps_on(Chance chance, std::ptrdiff_t steps);

// The day on which a submission's runs of the case start, if that is today's only because the case
// does not say.
std::optional<StartTime> day_taken_for(const Case& test);

// It holds a program to the draws of one seed, which a right program of another make does not
// share.
bool suits_one_program(const Case& test);

} // namespace rehearse
