#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rehearse {

constexpr std::uint64_t kilobyte = 1024;
constexpr std::uint64_t megabyte = 1024 * kilobyte;
constexpr std::uint64_t gigabyte = 1024 * megabyte;

// "250ms", "1.5s", "2m". A unit is required, and the value must be positive.
std::optional<std::chrono::milliseconds> parse_duration(std::string_view text);

// "100B", "64KB", "1.5GB", in powers of 1,024. A unit is required, and the value must be positive.
std::optional<std::uint64_t> parse_size(std::string_view text);

// Both give text that parses back to the same value.
std::string format_duration(std::chrono::milliseconds duration);
std::string format_size(std::uint64_t bytes);

// The whole text must be the number. A leading plus sign is allowed.
std::optional<std::int64_t> parse_integer(std::string_view text);
std::optional<double> parse_number(std::string_view text);

// At most four decimals, and none that are zero: "2", "0.25".
std::string format_number(double value);

} // namespace rehearse
