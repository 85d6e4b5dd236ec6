#include "player/reading.hpp"

#include "console/input.hpp"
#include "treasure/options.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>
#include <string>

namespace treasure {
namespace {

bool contains(std::string_view text, std::string_view words) {
  return text.find(words) != std::string_view::npos;
}

std::optional<Nearness> nearness_in(std::string_view text) {
  if (contains(text, "than 3")) {
    return Nearness::close;
  }
  if (contains(text, "no more than 6")) {
    return Nearness::middling;
  }
  if (contains(text, "than 6")) {
    return Nearness::far;
  }
  return std::nullopt;
}

std::optional<Advice> advice_in(std::string_view text) {
  if (contains(text, "closer")) {
    return Advice::closer;
  }
  if (contains(text, "farther") || contains(text, "further")) {
    return Advice::farther;
  }
  if (contains(text, "same")) {
    return Advice::same;
  }
  return std::nullopt;
}

std::optional<Cell> location_in(const std::string& text) {
  std::istringstream lines(text);
  while (const std::optional<std::string> line = console::read_line(lines)) {
    if (const std::optional<Cell> cell = parse_cell(*line)) {
      return cell;
    }
  }
  return std::nullopt;
}

} // namespace

Reading read_turn(std::string_view output) {
  std::string text(output);
  std::transform(text.begin(), text.end(), text.begin(),
                 [](unsigned char byte) { return static_cast<char>(std::tolower(byte)); });
  return {.nearness = nearness_in(text), .advice = advice_in(text), .location = location_in(text)};
}

} // namespace treasure
