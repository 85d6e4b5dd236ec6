#include "process/cpu_quota.hpp"

#include "process/procfs.hpp"
#include "support/text.hpp"
#include "support/units.hpp"

#include <algorithm>

namespace rehearse {
namespace {

// "QUOTA PERIOD". No limit is "max" in version 2, and -1 in version 1.
std::string quota_and_period(const fs::path& group) {
  const auto setting = [&group](std::string_view name) {
    return std::string(trim(procfs::read(group / name).value_or("")));
  };
  const std::string both = setting("cpu.max");
  return both.empty() ? setting("cpu.cfs_quota_us") + " " + setting("cpu.cfs_period_us") : both;
}

std::optional<double> quota_of(const fs::path& group) {
  const std::string text = quota_and_period(group);
  const std::vector<std::string_view> words = split(text, ' ');
  const double quota = parse_number(words.front()).value_or(0);
  const double period = parse_number(words.back()).value_or(0);
  return quota > 0 && period > 0 ? std::optional(quota / period) : std::nullopt;
}

// A group and those above it, for a line "NUMBER:CONTROLLERS:PATH". A container may have its own
// group mounted as the top one, and then the others are not there.
std::vector<fs::path> groups_that_bind(std::string_view line, const fs::path& mounted) {
  const std::vector<std::string_view> parts = split(line, ':');
  if (parts.size() < 3) {
    return {};
  }
  const std::vector<std::string_view> controllers = split(parts[1], ',');
  if (!parts[1].empty() && std::ranges::count(controllers, "cpu") == 0) {
    return {};
  }
  const fs::path path = line.substr(parts[0].size() + parts[1].size() + 2);
  std::vector<fs::path> groups{parts[1].empty() ? mounted : mounted / "cpu"};
  for (const fs::path& name : path.relative_path()) {
    groups.push_back(groups.back() / name);
  }
  return groups;
}

} // namespace

std::optional<double> cpu_quota(std::string_view groups, const fs::path& mounted) {
  std::optional<double> tightest;
  for (const std::string_view line : split_lines(groups)) {
    for (const fs::path& group : groups_that_bind(line, mounted)) {
      if (const std::optional<double> quota = quota_of(group)) {
        tightest = std::min(*quota, tightest.value_or(*quota));
      }
    }
  }
  return tightest;
}

} // namespace rehearse
