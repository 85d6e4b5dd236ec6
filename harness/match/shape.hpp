#pragma once

#include "match/mapped_text.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rehearse {

// A tidied line with its values cut out, and one of the bytes below in the place of each. Tidied
// text is valid UTF-8, so it has none of them.
using Shape = std::string;

constexpr char number_slot = '\xFE';
constexpr char word_slot = '\xFD';
// Takes a number that is of no account.
constexpr char spare_slot = '\xFC';

bool is_slot(char byte);

// A number or a word of a line. A hole counts as a number.
struct Token {
  Span place;
  // number_slot or word_slot.
  char slot = number_slot;
};

std::vector<Token> tokens_of(std::string_view line);

// `values` are in order.
Shape shape_of(std::string_view line, const std::vector<Token>& values);
Shape without_numbers(std::string_view line);

// Where the values are, if the line has this shape. Spare slots give none.
std::optional<std::vector<Span>> values_in(std::string_view line, const Shape& shape);

// False for a row of a maze or a table of figures.
bool has_two_letters_in_a_row(std::string_view line);
// It has a number and padding, as a row of a table has, even one with words in it.
bool is_in_columns(std::string_view line);

// Without spaces, but for one between two numbers.
std::string squeezed(std::string_view line);

} // namespace rehearse
