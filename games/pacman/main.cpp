#include "pacman/dialogue.hpp"

#include <iostream>

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  pacman::play({argv + 1, argv + argc}, std::cin, std::cout);
  return 0;
}
