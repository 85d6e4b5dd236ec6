#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rehearse {

// The fewest bytes to delete and insert to turn one text into the other. For short texts.
std::size_t edit_distance(std::string_view first, std::string_view second);

// The candidate that `word` is most likely a slip for, if any is near enough.
std::optional<std::string> likely_meant(std::string_view word,
                                        std::span<const std::string> candidates);

std::string without_white_space(std::string_view text);

// From 0 for the same text to 1 for nothing in common, white space and letter case aside.
double unlikeness(std::string_view first, std::string_view second);

// Texts this close could be one line with a slip or two in it.
constexpr double most_unlikeness = 0.25;

inline bool resemble(std::string_view first, std::string_view second) {
  return unlikeness(first, second) <= most_unlikeness;
}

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
