#pragma once

// AddressSanitizer, which tells where a program in C or C++ misuses memory.

#include "language/files.hpp"
#include "support/path.hpp"

#include <functional>
#include <map>
#include <optional>

namespace rehearse {

struct MemoryFault {
  // What the program did, as in "used memory after freeing it". Empty if it only crashed there.
  std::string what;
  // Among the submission's files or the case's. Empty if that is not known.
  std::string file;
  int line = 0;
  bool is_leak = false;
  bool operator==(const MemoryFault&) const = default;
};

// Scripts named like the compilers, which add the sanitizer to whatever a Makefile or a shell line
// asks for. `folder` holds the sources, and `search_path` the real compilers.
Files sanitizing_compilers(const fs::path& folder, const std::string& search_path);

// Whether something among these bytes was built by one of them.
bool is_sanitized(std::string_view bytes);

// `memcheck` looks for leaks too, and leaves a crash that is not about memory as it is.
enum class Sanitizing { memcheck, explain_crash };

// For a program that was built so. Each process that has something to tell writes it to a file
// whose path starts with `report`.
std::map<std::string, std::string> sanitizer_variables(Sanitizing purpose, const fs::path& report);

// Whether a path from the folder of the sources names one.
using IsSource = std::function<bool(const std::string& path)>;

// Nothing for a report of no fault. Throws Error if the sanitizer itself could not work.
std::optional<MemoryFault> read_sanitizer_report(std::string_view report,
                                                 const IsSource& is_source);

} // namespace rehearse
