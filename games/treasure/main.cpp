#include "treasure/dialogue.hpp"
#include "treasure/options.hpp"
#include "treasure/screens.hpp"

#include <iostream>
#include <random>
#include <stdexcept>

namespace {

treasure::Cell hide_treasure(const treasure::Options& options) {
  if (options.treasure) {
    return *options.treasure;
  }
  return treasure::draw_treasure(options.seed ? *options.seed : std::random_device()());
}

} // namespace

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  try {
    const treasure::Options options = treasure::parse_options({argv + 1, argv + argc});
    if (options.help) {
      std::cout << treasure::screens::usage;
    } else {
      treasure::play(hide_treasure(options), options.reveal, std::cin, std::cout);
    }
    return 0;
  } catch (const std::invalid_argument& error) {
    std::cerr << "treasure: " << error.what() << '\n' << treasure::screens::usage;
    return 2;
  }
}
