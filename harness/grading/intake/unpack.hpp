#pragma once

#include "grading/intake/files.hpp"
#include "grading/intake/listing.hpp"

namespace rehearse {

// Reads a submission's files. Throws Refusal for a link, a path that points outside, or a limit.
Files read_files(const Listing& listing);

// Replaces each archive with what it holds, and so on down. Throws Refusal as above.
void unpack_archives(Files& files, Repairs& repairs);

// Drops the markers of folders that are not empty. Throws Refusal if the files could not be
// written to a disk: a name is too long, or stands for both a file and a folder.
void check_layout(Files& files);

} // namespace rehearse
