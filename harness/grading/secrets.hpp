#pragma once

#include "transcript/case.hpp"

#include <filesystem>
#include <span>
#include <vector>

namespace rehearse {

// What no submission may see, wherever it is installed: the cases' suites, their references and
// players, our own folders, and the user's home.
std::vector<std::filesystem::path> secrets_of(std::span<const Case> cases);

} // namespace rehearse
