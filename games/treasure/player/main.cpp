// Plays Treasure Hunting for a case's `player` key: a line of JSON in and one out for each turn.

#include "player/strategy.hpp"

#include <nlohmann/json.hpp>

#include <iostream>
#include <string>
#include <string_view>

namespace {

constexpr std::string_view usage =
    "usage: treasure-player [--probe DISTANCE]... [--win-in ROUND | --lose] [--peek]\n"
    "                       [--off-diagonal] [--off-edge]\n"
    "       treasure-player (--guess 'X Y')...\n";

nlohmann::json reply_to(const nlohmann::json& turn, treasure::Strategy& strategy) {
  if (!turn.at("ended").get<bool>()) {
    const auto output = turn.at("output").get<std::string>();
    if (const auto guess = strategy.answer(treasure::read_turn(output))) {
      return {{"send", std::to_string(guess->x) + ' ' + std::to_string(guess->y)}};
    }
  } else if (strategy.spoilt_by_chance()) {
    return {{"verdict", "again"}};
  }
  return {{"stop", true}};
}

} // namespace

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  try {
    treasure::Strategy strategy(treasure::parse_plan({argv + 1, argv + argc}));
    for (std::string line; std::getline(std::cin, line);) {
      std::cout << reply_to(nlohmann::json::parse(line), strategy) << '\n' << std::flush;
    }
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "treasure-player: " << error.what() << '\n' << usage;
    return 2;
  }
}
