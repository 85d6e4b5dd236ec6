#pragma once

#include "judge/verdict.hpp"
#include "match/script.hpp"

namespace rehearse {

// Both screens, with the cells marked in which they differ. `first` is where the matcher found
// them to. Rows are paired from the top, and from the bottom after the last {{...}}.
Screens compare_screens(const Template& expected, std::string_view actual, const Mismatch& first,
                        const Case& test, Strictness strictness, std::size_t step);

std::vector<MarkedRow> unmarked_rows(std::string_view screen);

} // namespace rehearse
