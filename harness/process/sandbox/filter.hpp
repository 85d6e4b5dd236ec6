#pragma once

#include <string>

namespace rehearse {

// The seccomp program that bubblewrap loads. It refuses the system calls that hold memory where no
// limit sees it, or that open parts of the kernel which no console program needs. Throws Error.
std::string system_call_filter();

} // namespace rehearse
