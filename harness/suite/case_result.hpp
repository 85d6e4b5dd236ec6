#pragma once

#include "judge/verdict.hpp"
#include "recording/recording.hpp"
#include "transcript/case.hpp"

#include <chrono>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace rehearse {

// One entry in a report.
struct CaseResult {
  std::string name;
  std::filesystem::path file;
  std::string source;
  bool hidden = false;
  Verdict verdict;
  double score = 0;
  double max_score = 0;
  // One for each time that the case was run. If it failed, the last shows why.
  std::vector<Recording> recordings;
  std::chrono::microseconds time{0};
  // Lines that follow a failure's explanation, such as a command that reproduces it.
  std::vector<std::string> advice;
};

// Scores a verdict. A case that is not graded, was skipped, or met a fault of ours is out of 0.
CaseResult result_of(const Case& test, Verdict verdict, std::vector<Recording> recordings = {});

struct Totals {
  std::size_t passed = 0;
  std::size_t failed = 0;
  std::size_t skipped = 0;
  std::size_t errors = 0;
  double score = 0;
  double max_score = 0;
};

Totals totals_of(std::span<const CaseResult> results);

} // namespace rehearse
