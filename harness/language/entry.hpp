#pragma once

#include "language/language.hpp"

#include <map>
#include <set>
#include <string>

// Students hand in tests, backups and an editor's "Hello, World" beside their program. This finds
// the program, in any language.
namespace rehearse {

// For each source file, those that it uses.
using Uses = std::map<std::string, std::set<std::string>>;

// `start` and all that it uses, however indirectly.
std::set<std::string> reach_of(const std::string& start, const Uses& uses);

// Fills in `entry`, `sources` and `notes`. `candidates` must not be empty. `wanted` is the suite's
// `main`.
Recipe choose_entry(const Words& candidates, const Files& files, const Uses& uses,
                    const std::string& wanted);

// Whether its name suggests a test or an old copy.
bool looks_set_aside(const std::string& path);

// Whether the suite's `main` means this file: "Game", "a1.Game", "Game.java" or "a1/Game.java".
bool is_named_by(const std::string& main, const std::string& path);

// In bytes.
std::size_t size_of(const std::set<std::string>& sources, const Files& files);

// Whether one of the files seems to read what is typed.
bool reads_input(const std::set<std::string>& sources, const Files& files,
                 const Language& language);

// Whether running a script does more than define things. It takes what code_only gives.
bool does_something(const std::string& code);

// Of files that could stand for the same thing, the one whose folder is nearest to `user`.
std::string nearest_to(const std::string& user, const Words& paths);

// The path in a form that no compiler takes for an option.
std::string as_operand(const std::string& path);

} // namespace rehearse
