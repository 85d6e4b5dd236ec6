#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace rehearse {

// Old items that give way to new ones. Either run may be empty.
struct Hunk {
  std::size_t old_begin = 0;
  std::size_t old_end = 0;
  std::size_t new_begin = 0;
  std::size_t new_end = 0;

  std::size_t old_size() const { return old_end - old_begin; }
  std::size_t new_size() const { return new_end - new_begin; }
};

using SameItems = std::function<bool(std::size_t old_index, std::size_t new_index)>;

// In order. Where the search would take too long, the hunks are larger than they need be.
std::vector<Hunk> find_hunks(std::size_t old_size, std::size_t new_size, const SameItems& same);

// The changed lines, marked with - and +, under the number of the line where each change starts.
// It is safe to print.
std::string show_changes(std::string_view before, std::string_view after);

} // namespace rehearse
