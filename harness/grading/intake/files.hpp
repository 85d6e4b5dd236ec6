#pragma once

#include "support/error.hpp"
#include "support/units.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace rehearse {

struct SubmittedFile {
  std::string contents;
  bool executable = false;
};

// A submission's files, by relative path with forward slashes.
using Files = std::map<std::string, SubmittedFile>;

// One sentence for each thing that we changed, or had to choose.
using Repairs = std::vector<std::string>;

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

// For "src/Game.JAVA": "Game.JAVA", "src/", "Game" and ".java".
std::string_view file_name_of(std::string_view path);
std::string_view folder_of(std::string_view path);
std::string_view stem_of(std::string_view path);
std::string extension_of(std::string_view path);

// What desktops, editors and package managers leave behind, such as __MACOSX and .git.
bool is_clutter(std::string_view path);

bool is_archive(std::string_view path);
bool is_makefile(std::string_view path);
bool is_folder_marker(std::string_view path);
bool is_shared_library(std::string_view path);

// Whether it is a Linux executable, object or shared library.
bool is_elf(std::string_view contents);

// "alice" for "alice.tar.gz".
std::string archive_stem(std::string_view path);

void rename_file(Files& files, const std::string& from, const std::string& to);

// "a, b, c and 4 more".
std::string some_of(const std::vector<std::string>& names);

} // namespace rehearse
