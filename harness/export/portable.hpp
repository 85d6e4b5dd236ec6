#pragma once

#include "support/path.hpp"

namespace rehearse {

// Writes into a new folder a rehearse that runs on any Linux for this kind of processor, however
// old its libraries, and from wherever the folder is put. It needs only /bin/sh. Throws Error.
//
//   bin/rehearse          a script that starts lib/rehearse/rehearse through our own loader
//   libexec/rehearse/     such a script for each bundled program
//   lib/                  the dynamic loader, and every shared library that they use
void write_portable_copy(const fs::path& folder);

} // namespace rehearse
