#include "report/format.hpp"

#include <array>

namespace rehearse {

std::span<const Format> report_formats() {
  static constexpr std::array formats{
      Format{"terminal", terminal_report, false},
      Format{"json", json_report},
      Format{"junit", junit_report},
      Format{"tap", tap_report},
      Format{"github", github_report, false},
      Format{"gradescope", gradescope_report, true, true},
      Format{"ed", ed_report},
      Format{"autolab", autolab_report},
  };
  return formats;
}

} // namespace rehearse
