#pragma once

#include "recording/recording.hpp"
#include "transcript/case.hpp"

#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

namespace rehearse {

// Absolute, and with links followed as far as it exists.
std::filesystem::path folder_of(const std::filesystem::path& file);

bool has_case_extension(const std::filesystem::path& file);

// Throws Error unless a new case can be written there. A file that exists needs `force`, or a yes
// from the person at the terminal.
void claim_file(const std::filesystem::path& file, bool force);

// What a case in that file would inherit, though its folder may not exist yet.
Case inherited_by(const std::filesystem::path& file);

// A case for that file that says nothing yet, and whose expected text will be its own.
Case blank_case(const std::filesystem::path& file, Case inherited);

// Each turn expects just what was printed.
std::vector<Turn> turns_expecting(std::span<const RecordedTurn> turns);

// Makes the folders on the way.
void save_case(const std::filesystem::path& file, std::string_view text);

} // namespace rehearse
