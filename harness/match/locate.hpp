#pragma once

#include "match/alignment.hpp"
#include "match/mismatch.hpp"

namespace rehearse {

// Picks the lines that best show why an alignment failed.
Mismatch locate_mismatch(const Document& expected, const Document& actual, Alignment& alignment);

} // namespace rehearse
