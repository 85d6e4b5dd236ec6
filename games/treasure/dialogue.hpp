#pragma once

#include "treasure/hunt.hpp"

#include <iosfwd>

namespace treasure {

// Plays one game, which the end of input cuts short. `reveal` prints the treasure in every round.
void play(Cell treasure, bool reveal, std::istream& in, std::ostream& out);

} // namespace treasure
