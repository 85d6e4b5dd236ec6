#pragma once

#include "language/files.hpp"

#include <string>

namespace rehearse {

// A driver is built at the top of a submission, and looks there for the sources that it names.
// Gives the copies that put them there, from whichever folder and package the student chose.
// `shell` is the line that builds it. All the files must be source in languages that we know.
Files sources_for_driver(const Files& submitted, const Files& driver, const std::string& shell);

} // namespace rehearse
