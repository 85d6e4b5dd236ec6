#include "support/difference.hpp"

#include "support/text.hpp"

#include <dtl/dtl.hpp>

#include <algorithm>

namespace rehearse {

std::size_t edit_distance(std::string_view first, std::string_view second) {
  dtl::Diff<char, std::string> difference{std::string(first), std::string(second)};
  difference.onOnlyEditDistance();
  difference.compose();
  return static_cast<std::size_t>(difference.getEditDistance());
}

std::optional<std::string> likely_meant(std::string_view word,
                                        std::span<const std::string> candidates) {
  constexpr std::size_t longest_word = 100;
  const std::string lowered = ascii_lower(word.substr(0, longest_word));
  std::optional<std::string> best;
  // A swap or a wrong letter counts as two edits.
  std::size_t best_distance = std::max<std::size_t>(2, lowered.size() / 2) + 1;
  for (const std::string& candidate : candidates) {
    const std::size_t distance = edit_distance(lowered, ascii_lower(candidate));
    if (distance < best_distance) {
      best = candidate;
      best_distance = distance;
    }
  }
  return best;
}

} // namespace rehearse
