#pragma once

#include "language/files.hpp"
#include "support/error.hpp"
#include "support/units.hpp"

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>

namespace rehearse {

// Why one submission cannot be graded. The rest of the class goes on.
class Refusal : public Error {
public:
  using Error::Error;
};

// For one submission, with its archives and all that they unpack to.
constexpr std::uint64_t max_submission_size = 32 * megabyte;
constexpr std::size_t max_submission_files = 2000;
constexpr int max_archive_depth = 5;

// Stands in for an empty folder, which a Makefile may count on.
constexpr std::string_view folder_marker = ".keep";

// What desktops, editors and package managers leave behind, such as __MACOSX and .git.
bool is_clutter(std::string_view path);

// Python's are clutter too, but go by any name, and so are known by what they hold.
class VirtualEnvironments {
public:
  // Finds those among the paths.
  explicit VirtualEnvironments(const Words& paths);

  // Whether one of them has installed it.
  bool hold(std::string_view path) const;

private:
  // Each with a slash after it, even a file.
  std::set<std::string> installed_;
  // The folders in which each version of Python has one of its own.
  std::set<std::string> libraries_;
};

bool is_archive(std::string_view path);
bool is_folder_marker(std::string_view path);

// "alice" for "alice.tar.gz".
std::string archive_stem(std::string_view path);

} // namespace rehearse
