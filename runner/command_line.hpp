#pragma once

#include "subcommand.hpp"

#include <span>
#include <string>
#include <vector>

namespace rehearse {

// Parses the words, the first of which is our own name, and executes the subcommand that they name.
Status dispatch(std::span<const Subcommand> subcommands, std::vector<std::string> words);

} // namespace rehearse
