#pragma once

#include "suite/engine.hpp"

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace rehearse {

// Makes a case's file expect what the program now does, changing only the lines that differ. The
// file is written only once the new case has passed. Returns what changed, or why nothing could;
// nothing if the case passes or has no expected text. Throws only Interrupted.
std::string update_case(const Case& test, const Program& program, Strictness strictness);

// Updates, side by side, the cases that would be run, and passes on what is said of each in order.
void update_cases(std::span<const Case> cases, const std::optional<Program>& stand_in,
                  const EngineOptions& options, const std::function<void(std::string_view)>& say);

} // namespace rehearse
