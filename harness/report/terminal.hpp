#pragma once

#include "report/format.hpp"

#include <set>
#include <string>

namespace rehearse {

// The report for people, a piece at a time, so that it can be printed while the run goes on.
class TerminalReport {
public:
  explicit TerminalReport(bool color) : color_(color) {}

  std::string entry(const CaseResult& result);
  std::string summary(Results results) const;

private:
  std::string painted(std::string_view code, std::string_view text) const;

  bool color_;
  bool after_blank_line_ = false;
  // A missing program or a failed build is the same for every case, and is told once.
  std::set<std::string> faults_told_;
};

} // namespace rehearse
