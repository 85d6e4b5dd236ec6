#include "treasure/options.hpp"

#include "console/input.hpp"

#include <stdexcept>
#include <string>

namespace treasure {
namespace {

std::optional<int> parse_coordinate(std::string_view text) {
  const std::int64_t value = console::parse_integer(console::trim(text)).value_or(0);
  if (value < 1 || value > grid_size) {
    return std::nullopt;
  }
  return static_cast<int>(value);
}

} // namespace

Options parse_options(const std::vector<std::string_view>& arguments) {
  Options options;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string_view flag = arguments[i];
    const auto take_value = [&] {
      return ++i < arguments.size() ? arguments[i] : "";
    };
    if (flag == "--reveal") {
      options.reveal = true;
    } else if (flag == "--help") {
      options.help = true;
    } else if (flag == "--seed") {
      options.seed = console::parse_integer(take_value());
      if (!options.seed) {
        throw std::invalid_argument("--seed needs a whole number of at most 64 bits");
      }
    } else if (flag == "--treasure") {
      options.treasure = parse_cell(take_value());
      if (!options.treasure) {
        throw std::invalid_argument("--treasure needs X,Y, both from 1 to 10");
      }
    } else {
      throw std::invalid_argument("unknown argument '" + std::string(flag) + "'");
    }
  }
  return options;
}

std::optional<Cell> parse_cell(std::string_view text) {
  std::size_t separator = text.find(',');
  if (separator == std::string_view::npos) {
    separator = text.find_first_of(" \t");
  }
  if (separator == std::string_view::npos) {
    return std::nullopt;
  }
  const std::optional<int> x = parse_coordinate(text.substr(0, separator));
  const std::optional<int> y = parse_coordinate(text.substr(separator + 1));
  if (!x || !y) {
    return std::nullopt;
  }
  return Cell{.x = *x, .y = *y};
}

} // namespace treasure
