#pragma once

#include "match/mapped_text.hpp"
#include "transcript/template.hpp"

#include <optional>
#include <string_view>

namespace rehearse {

// Where the number that starts at `begin` ends, which is at `begin` if none starts there. A minus
// sign or a leading point is part of it unless that hangs on a word, as in "A-1".
std::size_t end_of_number(std::string_view text, std::size_t begin);

// The number that has bytes on both sides of `place`, if there is one.
std::optional<Span> number_across(std::string_view text, std::size_t place);

// The first or last number of a text, if the text starts or ends with it. Otherwise empty.
std::string_view leading_number(std::string_view text);
std::string_view trailing_number(std::string_view text);

// These compare every decimal digit, and are false for what is not a number.
bool is_same_number(std::string_view first, std::string_view second);
bool is_within(std::string_view number, std::string_view aim, std::string_view tolerance);

// For the `numbers` key, which also reads an exponent as part of a number.

// Where two lines first differ, once numbers within `tolerance` count as the same.
struct Parting {
  std::size_t expected = 0;
  std::size_t actual = 0;
};
std::optional<Parting> first_difference(std::string_view expected, std::string_view actual,
                                        double tolerance, bool any_case);

// Each number of its literal text becomes one with that tolerance, if there is one.
Template with_loose_numbers(Template text, std::optional<double> tolerance);

} // namespace rehearse
