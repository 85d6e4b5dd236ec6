#pragma once

#include <cstddef>

namespace rehearse {

struct GradingEffort {
  std::size_t builds = 0;
  std::size_t cases_run = 0;
  std::size_t cases_judged_again = 0;
  std::size_t cases_tried_alone = 0;

  GradingEffort& operator+=(const GradingEffort& more) {
    builds += more.builds;
    cases_run += more.cases_run;
    cases_judged_again += more.cases_judged_again;
    cases_tried_alone += more.cases_tried_alone;
    return *this;
  }
};

} // namespace rehearse
