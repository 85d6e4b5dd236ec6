#include "player/plan.hpp"

#include "console/input.hpp"
#include "treasure/options.hpp"

#include <stdexcept>
#include <string>

namespace treasure {
namespace {

// All but the four cells in the middle have another this far away.
constexpr int farthest_probe = grid_size + 1;

int parse_number(std::string_view flag, std::string_view text, int highest) {
  const std::int64_t value = console::parse_integer(text).value_or(0);
  if (value < 1 || value > highest) {
    throw std::invalid_argument(std::string(flag) + " needs a number from 1 to " +
                                std::to_string(highest));
  }
  return static_cast<int>(value);
}

Cell parse_guess(std::string_view text) {
  const std::optional<Cell> cell = parse_cell(text);
  if (!cell) {
    throw std::invalid_argument("--guess needs X and Y, both from 1 to 10");
  }
  return *cell;
}

} // namespace

Plan parse_plan(const std::vector<std::string_view>& arguments) {
  Plan plan;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string_view flag = arguments[i];
    const auto take_value = [&] {
      return ++i < arguments.size() ? arguments[i] : "";
    };
    if (flag == "--guess") {
      plan.script.push_back(parse_guess(take_value()));
    } else if (flag == "--probe") {
      plan.probes.push_back(parse_number(flag, take_value(), farthest_probe));
    } else if (flag == "--win-in") {
      plan.win_from_round = parse_number(flag, take_value(), last_round);
    } else if (flag == "--lose") {
      plan.win_from_round = last_round + 1;
    } else if (flag == "--peek") {
      plan.peek = true;
    } else if (flag == "--off-diagonal") {
      plan.off_diagonal = true;
    } else if (flag == "--off-edge") {
      plan.off_edge = true;
    } else {
      throw std::invalid_argument("unknown argument '" + std::string(flag) + "'");
    }
  }
  return plan;
}

} // namespace treasure
