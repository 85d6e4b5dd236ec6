#pragma once

#include "intake/files.hpp"

#include <string_view>

namespace rehearse {

// Renames Game.java.txt and Makefile.txt, as Notepad saves them, unless the real file is there
// or the code uses that name.
void remove_added_extensions(Files& files, Repairs& repairs);

// Makes source files readable to their compilers: no byte-order mark, no UTF-16, no Windows-1252
// where UTF-8 is required, and no CRLF in a Makefile or a script.
void repair_encodings(Files& files, Repairs& repairs);

// Moves the code up out of folders that only wrap it. A folder stays if the code needs it, or if
// `needed` has its name followed by a slash. Returns what the paths have lost.
std::string remove_wrappers(Files& files, std::string_view needed);

// What becomes of a class file or an object whose own source is not there.
enum class Sourceless { remove, keep };

// Removes class files, objects and executables that came with their source: what is graded must
// be what the source builds.
void remove_stale_builds(Files& files, Sourceless sourceless, Repairs& repairs);

} // namespace rehearse
