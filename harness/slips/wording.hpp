#pragma once

#include "slips/messages.hpp"

#include <optional>
#include <set>
#include <string>

// Whether some words can stand for one of the reference's messages.
namespace rehearse {

// The printed line with the expected values cut out, if it holds them all, in order.
std::optional<Shape> wording_of(const Line& printed, const Line& expected, const Message& message);

// At most two letters and a fifth of the letters differ, whatever the case, spacing and
// punctuation.
bool is_misspelling(const Shape& wording, const Shape& message);

// It is more likely to mean another message, or the opposite. `inputs` are all the lines that the
// cases type, in small letters.
bool points_elsewhere(const Shape& wording, const Message& message, const Messages& messages,
                      const std::set<std::string>& inputs);

} // namespace rehearse
