#include "support/units.hpp"

#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <span>

namespace rehearse {
namespace {

struct Unit {
  std::string_view name;
  std::uint64_t factor;
};

constexpr std::array<Unit, 5> time_units{
    {{"ms", 1}, {"s", 1000}, {"m", 60'000}, {"min", 60'000}, {"h", 3'600'000}}};

constexpr std::array<Unit, 7> size_units{{{"b", 1},
                                          {"kb", kilobyte},
                                          {"kib", kilobyte},
                                          {"mb", megabyte},
                                          {"mib", megabyte},
                                          {"gb", gigabyte},
                                          {"gib", gigabyte}}};

// Leaves room to count a duration in nanoseconds, and to add to it.
constexpr double largest_quantity = 1e12;

std::optional<std::uint64_t> parse_quantity(std::string_view text, std::span<const Unit> units) {
  const std::size_t end = std::min(text.find_first_not_of("0123456789."), text.size());
  const std::optional<double> number = parse_number(text.substr(0, end));
  const auto unit = std::ranges::find(units, ascii_lower(trim(text.substr(end))), &Unit::name);
  if (!number || unit == units.end()) {
    return std::nullopt;
  }
  const double quantity = std::round(*number * static_cast<double>(unit->factor));
  if (quantity < 1 || quantity > largest_quantity) {
    return std::nullopt;
  }
  return static_cast<std::uint64_t>(quantity);
}

template <typename Number>
std::optional<Number> parse_whole_text(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) {
    text.remove_prefix(1);
  }
  Number value{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end) {
    return std::nullopt;
  }
  return value;
}

} // namespace

std::optional<std::chrono::milliseconds> parse_duration(std::string_view text) {
  if (const auto count = parse_quantity(text, time_units)) {
    return std::chrono::milliseconds(*count);
  }
  return std::nullopt;
}

std::optional<std::uint64_t> parse_size(std::string_view text) {
  return parse_quantity(text, size_units);
}

std::string format_duration(std::chrono::milliseconds duration) {
  if (duration.count() % 1000 == 0) {
    return fmt::format("{}s", duration.count() / 1000);
  }
  return fmt::format("{}ms", duration.count());
}

std::string format_size(std::uint64_t bytes) {
  for (const Unit unit : {Unit{"GB", gigabyte}, Unit{"MB", megabyte}, Unit{"KB", kilobyte}}) {
    if (bytes >= unit.factor && bytes % unit.factor == 0) {
      return fmt::format("{}{}", bytes / unit.factor, unit.name);
    }
  }
  return fmt::format("{}B", bytes);
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  return parse_whole_text<std::int64_t>(text);
}

std::optional<double> parse_number(std::string_view text) {
  const std::optional<double> value = parse_whole_text<double>(text);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

std::string format_number(double value) {
  std::string text = fmt::format("{:.4f}", value);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) {
    text.pop_back();
  }
  return text == "-0" ? "0" : text;
}

} // namespace rehearse
