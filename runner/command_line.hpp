#pragma once

#include "subcommand.hpp"

#include <span>

namespace rehearse {

// Parses the words, the first of which is our own name, and executes the subcommand that they name.
Status dispatch(std::span<const Subcommand> subcommands, Words words);

} // namespace rehearse
