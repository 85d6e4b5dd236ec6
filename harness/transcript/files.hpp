#pragma once

#include "support/path.hpp"
#include "support/units.hpp"

#include <functional>
#include <map>
#include <memory>
#include <string>

namespace rehearse {

// For all that one step is given.
constexpr std::uint64_t max_given_size = 32 * megabyte;
constexpr std::size_t max_given_files = 2000;
// For one file that a case looks at afterwards.
constexpr std::uint64_t max_created_size = 16 * megabyte;

// Holds what rehearse itself puts beside a case's files.
constexpr std::string_view own_folder = ".rehearse";

// A file of the suite's: one that a case lays into its folder, or compares a created one with.
struct GivenFile {
  GivenFile() = default;
  explicit GivenFile(std::string bytes, fs::path read_from = {});

  // Never null.
  std::shared_ptr<const std::string> contents = std::make_shared<const std::string>();
  // Absolute. Empty for text that stands in the case.
  fs::path source;
  bool executable = false;
  std::string digest;
  // It came with a folder, and was not named itself.
  bool is_swept = false;
};

// By their paths in the folder. One that ends in a slash is an empty folder.
using GivenFiles = std::map<std::string, GivenFile>;

// Whether `path` is `folder` or lies in it. Both are relative and normal.
bool is_at_or_in(std::string_view path, std::string_view folder);

// Both throw Error: for what is not an ordinary file, and past the limits.
GivenFile read_given_file(const fs::path& file, std::uint64_t limit = max_given_size);
// By their paths from it. `.git` is left out, and so is what `is_left_out` names.
GivenFiles read_given_folder(const fs::path& folder,
                             const std::function<bool(const fs::path&)>& is_left_out = nullptr);

// Throws Error if one step cannot be given so much.
void check_amount(std::size_t files, std::uint64_t size);

} // namespace rehearse
