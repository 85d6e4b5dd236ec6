#pragma once

#include "grading/intake/files.hpp"

namespace rehearse {

// Platforms and browsers number a file that comes again: Game-1.java, Game (2).java, x.tar-1.gz.
// These give the highest-numbered version the plain name, and drop the others.

void keep_last_archives(Files& files, Repairs& repairs);

// A number that seems to be part of the real name stays, as in level-2.txt. So does one in a name
// that the code or `needed` uses.
void keep_last_versions(Files& files, const std::string& needed, Repairs& repairs);

} // namespace rehearse
