#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rehearse {

// The `clock` key.
struct StartTime {
  // Since the Unix epoch.
  std::chrono::seconds time{0};
  // It names only the day, and the seed chooses the time of day.
  bool is_date = false;

  bool operator==(const StartTime&) const = default;
};

// What a case says of chance and time. recording/chance.hpp makes of it what a run gets.
struct ChanceKeys {
  std::optional<std::uint32_t> seed;
  // `seed: none`.
  bool is_unseeded = false;
  std::optional<StartTime> clock;
  std::optional<bool> skips_sleeps;

  // Both take the text of a key or of its option, and throw Error.
  void set_seed(std::string_view text);
  void set_clock(std::string_view text);

  bool operator==(const ChanceKeys&) const = default;
};

// `--seed` and `--clock`, which act as the keys do.
struct ChanceOptions {
  std::optional<std::string> seed;
  std::optional<std::string> clock;

  // Throws Error.
  void apply_to(ChanceKeys& keys) const;
};

// As set_clock reads it.
std::string format_clock(const StartTime& start);

} // namespace rehearse
