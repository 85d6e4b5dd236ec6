#pragma once

#include <string>
#include <string_view>

namespace rehearse {

std::string without_white_space(std::string_view text);

// From 0 for the same text to 1 for nothing in common, white space and letter case aside.
double unlikeness(std::string_view first, std::string_view second);

// Texts this close could be one line with a slip or two in it.
constexpr double most_unlikeness = 0.25;

inline bool resemble(std::string_view first, std::string_view second) {
  return unlikeness(first, second) <= most_unlikeness;
}

} // namespace rehearse
