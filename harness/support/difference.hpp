#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace rehearse {

// The fewest bytes to delete and insert to turn one text into the other. For short texts.
std::size_t edit_distance(std::string_view first, std::string_view second);

// The candidate that `word` is most likely a slip for, if any is near enough.
std::optional<std::string> likely_meant(std::string_view word,
                                        std::span<const std::string> candidates);

} // namespace rehearse
