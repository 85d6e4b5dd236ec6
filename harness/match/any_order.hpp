#pragma once

#include "match/alignment.hpp"
#include "match/mismatch.hpp"

#include <variant>

namespace rehearse {

// Gives each expected line a printed one of its own, wherever that stands. Printed lines may be
// left over only if one of the expected ones is {{...}}.
std::variant<Captures, Mismatch> pair_in_any_order(const Document& expected, const Document& actual,
                                                   Alignment& alignment);

} // namespace rehearse
