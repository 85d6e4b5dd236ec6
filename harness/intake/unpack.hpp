#pragma once

#include "intake/files.hpp"
#include "intake/listing.hpp"

namespace rehearse {

// Reads a submission's files. Throws Refusal for a link, a path that points outside, or a limit.
Files read_files(const Listing& listing);

// Replaces each archive with what it holds, and so on down, but for those that the program reads
// itself. Throws Refusal as above.
void unpack_archives(Files& files, Repairs& repairs);

// Whether a file can have this path, inside the submission.
bool is_writable_name(std::string_view path);
// `folder` ends in a slash.
bool holds_folder(const Files& files, const std::string& folder);

// Drops the markers of folders that are not empty. Throws Refusal if the files could not be
// written to a disk: a name is too long, or stands for both a file and a folder.
void check_layout(Files& files);

// Platforms and browsers number a file that comes again: Game-1.java, Game (2).java, x.tar-1.gz.
// These give the highest-numbered version the plain name, and drop the others.

void keep_last_archives(Files& files, Repairs& repairs);

// A number that seems to be part of the real name stays, as in level-2.txt. So does one in a name
// that the code or `needed` uses.
void keep_last_versions(Files& files, const std::string& needed, Repairs& repairs);

} // namespace rehearse
