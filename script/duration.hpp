#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <ctime>

#include <sys/time.h>

namespace rehearse::script {

using namespace std::chrono_literals;
using Duration = std::chrono::nanoseconds;

// Longer times are cut to this, in the year 2200, which leaves room to add the clock's jumps.
constexpr std::chrono::seconds longest_time = std::chrono::years(230);

constexpr Duration from_seconds(std::int64_t seconds) {
  return std::clamp(std::chrono::seconds(seconds), -longest_time, longest_time);
}

constexpr Duration from_milliseconds(std::int64_t count) {
  return from_seconds(count / 1000) + std::chrono::milliseconds(count % 1000);
}

constexpr Duration to_duration(const timespec& time) {
  return from_seconds(time.tv_sec) + Duration(time.tv_nsec);
}

constexpr Duration to_duration(const timeval& time) {
  return from_seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

constexpr timespec to_timespec(Duration time) {
  return {.tv_sec = time / 1s, .tv_nsec = (time % 1s).count()};
}

constexpr timeval to_timeval(Duration time) {
  return {.tv_sec = time / 1s, .tv_usec = (time % 1s) / 1us};
}

// Any other is left to the C library, which has an error for it.
constexpr bool is_valid(const timespec* time) {
  return time != nullptr && time->tv_sec >= 0 && time->tv_nsec >= 0 && Duration(time->tv_nsec) < 1s;
}

} // namespace rehearse::script
