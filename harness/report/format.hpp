#pragma once

#include "judge/marks.hpp"

#include <span>
#include <string>
#include <string_view>

namespace rehearse {

using Results = std::span<const CaseResult>;

// A way to report a run. To add one, write its file and list it in format.cpp.
struct Format {
  std::string_view name;
  std::string (*write)(Results);
  // It is a document that a program parses, so nothing else may go to the same place.
  bool stands_alone = true;
  // The platform may stop us at any moment, so the file is kept up to date while we run.
  bool kept_current = false;
};

std::span<const Format> report_formats();

// For people: the mistakes, then the cases, then the score.
std::string terminal_report(Results results);
std::string colored_terminal_report(Results results);
// One failure by itself, in full.
std::string terminal_failure(const CaseResult& result, bool color);
std::string json_report(Results results);
std::string junit_report(Results results);
std::string tap_report(Results results);
std::string github_report(Results results);
std::string gradescope_report(Results results);
std::string ed_report(Results results);
std::string autolab_report(Results results);

} // namespace rehearse
