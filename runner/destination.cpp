#include "destination.hpp"

#include "support/error.hpp"
#include "support/file.hpp"
#include "support/path.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rehearse {
namespace {

const Format& format_named(std::string_view name) {
  const auto found = std::ranges::find(report_formats(), name, &Format::name);
  if (found == report_formats().end()) {
    throw Error(
        fmt::format("there is no report format \"{}\"; there are {}", name, list_formats()));
  }
  return *found;
}

void check_can_be_written(const fs::path& file) {
  const fs::path folder = fs::absolute(file).parent_path();
  if (fs::is_directory(file)) {
    throw Error(fmt::format("cannot write a report to {}: it is a folder", file.native()));
  }
  if (!fs::is_directory(folder)) {
    throw Error(fmt::format("cannot write a report to {}: there is no folder {}", file.native(),
                            file.parent_path().native()));
  }
}

} // namespace

Destinations::Destinations(std::span<const std::string> requests) {
  for (const std::string& request : requests) {
    add(request);
  }
  const auto printed = [](const Destination& each) {
    return each.file.empty();
  };
  const auto live = [&](const Destination& each) {
    return printed(each) && each.format->write == terminal_report;
  };
  prints_terminal_report_ =
      std::ranges::none_of(destinations_, printed) || std::erase_if(destinations_, live) > 0;
}

void Destinations::add(const std::string& request) {
  const std::size_t equals = request.find('=');
  Destination added{&format_named(request.substr(0, equals))};
  if (equals != std::string::npos && request.substr(equals + 1) != "-") {
    added.file = fs::path(request.substr(equals + 1)).lexically_normal();
    if (added.file.empty()) {
      throw Error(fmt::format("--report {} needs a file name after the =", request));
    }
    check_can_be_written(added.file);
  }
  for (const Destination& other : destinations_) {
    const bool may_share =
        added.file.empty() && !added.format->stands_alone && !other.format->stands_alone;
    if (other.file == added.file && !may_share) {
      throw Error(fmt::format("the {} and {} reports would go to the same place; give each its "
                              "own, as in --report {}=FILE",
                              other.format->name, added.format->name, added.format->name));
    }
  }
  destinations_.push_back(std::move(added));
}

std::string Destinations::write(Results results) const {
  std::string printed;
  for (const Destination& destination : destinations_) {
    const std::string report = destination.format->write(results);
    if (destination.file.empty()) {
      printed += report;
    } else {
      write_file(destination.file, report);
    }
  }
  return printed;
}

bool Destinations::keeps_any_current() const {
  return std::ranges::any_of(destinations_,
                             [](const Destination& each) { return each.format->kept_current; });
}

void Destinations::write_so_far(Results results) const {
  for (const Destination& destination : destinations_) {
    std::error_code unknown;
    // A pipe or a terminal would get every version.
    const bool can_be_replaced = !fs::is_other(destination.file, unknown);
    if (destination.format->kept_current && !destination.file.empty() && can_be_replaced) {
      write_file(destination.file, destination.format->write(results));
    }
  }
}

std::string list_formats() {
  return join(mapped(report_formats(), &Format::name), ", ");
}

} // namespace rehearse
