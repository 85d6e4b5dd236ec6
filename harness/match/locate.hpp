#pragma once

#include "match/alignment.hpp"
#include "match/mismatch.hpp"

namespace rehearse {

// Picks the lines that best show why an alignment failed.
Mismatch locate_mismatch(const Document& expected, const Document& actual, Alignment& alignment);

// One line in place of another. With no `printed` it is nowhere, and with no `wanted` it is extra.
Mismatch mismatch_between(const Document& expected, std::optional<std::size_t> wanted,
                          const Document& actual, std::optional<std::size_t> printed);

// Of these lines of `actual`, the one that was most likely meant for `line`, if any was.
std::optional<std::size_t> likeliest_line(std::string_view line, const Document& actual,
                                          std::span<const std::size_t> candidates);

} // namespace rehearse
