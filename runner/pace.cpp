#include "pace.hpp"

#include "support/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rehearse {
namespace {

using namespace std::chrono_literals;

std::string roughly(double seconds) {
  constexpr double minute = 60;
  if (seconds <= 1.5 * minute) {
    return count_of(static_cast<std::size_t>(std::ceil(seconds)), "second");
  }
  return count_of(static_cast<std::size_t>(std::lround(seconds / minute)), "minute");
}

} // namespace

std::optional<std::string> Pace::line_for(const Progress& progress, Time now) {
  if (!samples_.empty() && samples_.back().progress.alone != progress.alone) {
    samples_.clear();
  }
  if (!samples_.empty() && now - samples_.back().time < 100ms) {
    return std::nullopt;
  }
  samples_.push_back({now, progress});
  while (samples_.size() > 2 && now - samples_.front().time > 1min) {
    samples_.pop_front();
  }
  std::string line = fmt::format("{} of {} {}", progress.done, count_of(progress.total, "case"),
                                 progress.alone ? "tried again alone" : "done");
  const std::chrono::duration<double> span = now - samples_.front().time;
  const auto done = static_cast<double>(progress.done - samples_.front().progress.done);
  if (done > 0 && span >= 1s) {
    const auto left = static_cast<double>(progress.total - progress.done);
    line += fmt::format(", about {} left", roughly(span.count() * left / done));
  }
  return line;
}

} // namespace rehearse
