#pragma once

#include "recording/recording.hpp"
#include "transcript/case.hpp"

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace rehearse {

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

// How many words of a command are the program, and not its arguments. An
// interpreter's program takes in its options and its script: "java -cp out Game", "python3 a.py".
std::size_t program_length(std::span<const std::string> words);

// Gives the case the program and the arguments of this command. The program stays the suite's if
// it is the same, and otherwise its paths are made relative to the case's folder, where it will
// run.
void set_command(Case& test, const Command& command);

// The same, for a program that works only in the command's own directory.
void set_command_in_place(Case& test, const Command& command);

// A suite's program and arguments, as they would be typed in its directory.
Command as_typed(const Command& program, std::span<const std::string> args);

} // namespace rehearse
