#pragma once

#include "process/sandbox/bundle.hpp"

// Carrying these inside rehearse means that they cannot be missing, out of date, or in a folder
// that the sandbox's user may not enter.
namespace rehearse {

// The executable of sandbox/init.cpp.
const MemoryFile& init_program();

// The library that scripts a program's chance and time: docs/script.md.
const MemoryFile& script_library();

} // namespace rehearse
