#pragma once

#include "transcript/template.hpp"

#include <string>

namespace rehearse {

// For a student, who cannot read a regular expression: each hole is put in words, as in
// "Mean: ‹a number with 2 decimals›".
std::string in_words(const Template& text);
std::string in_words(const Template::Piece& piece);

} // namespace rehearse
