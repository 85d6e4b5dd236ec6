#pragma once

#include "recording/recording.hpp"

#include <string_view>

// The signs that the plain terminal does not suit a program.
namespace rehearse {

// It draws over what it has printed, as a game's board or a progress bar does. Colours do not
// count.
bool moves_cursor(std::string_view output);

// It ended with a complaint about its terminal.
bool refused_terminal(const Recording& recording);

} // namespace rehearse
