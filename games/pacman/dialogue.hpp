#pragma once

#include <iosfwd>
#include <string_view>
#include <vector>

namespace pacman {

// The whole program: plays until the player exits or the input ends.
void play(const std::vector<std::string_view>& arguments, std::istream& in, std::ostream& out);

} // namespace pacman
