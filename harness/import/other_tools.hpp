#pragma once

#include "import/import.hpp"
#include "transcript/case.hpp"

namespace rehearse {

// The format that `--from` or the source's name says. Empty for an example or a folder of pairs.
// Throws Error for a word that names none.
std::string format_of(const ImportOptions& options);

// Writes the cases, which start from `blank`, and tells what could not be carried over. Returns
// their addresses.
std::vector<fs::path> import_from(const std::string& format, const ImportOptions& options,
                                  const Case& blank);

} // namespace rehearse
