#pragma once

#include "transcript/case.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace rehearse {

// Text in which {{1..10}} or {{5..29 by 2}} stands for a drawn whole number.
struct Choice {
  // One of low, low + step, ..., high. `high` is itself one of them.
  struct Draw {
    std::int64_t low = 0;
    std::int64_t high = 0;
    std::int64_t step = 1;

    std::int64_t count() const { return (high - low) / step + 1; }
    bool operator==(const Draw&) const = default;
  };
  using Part = std::variant<std::string, Draw>;

  // No text is empty, and no two are adjacent.
  std::vector<Part> parts;
};

// Throws Error.
Choice parse_choice(std::string_view text);

// `pick` gives the index of each drawn number, below the count that it is passed.
std::string draw_text(const Choice& choice, const std::function<std::int64_t(std::int64_t)>& pick);

// "1..10". Both ends have at most 18 digits, so that the size fits.
std::optional<Range> parse_range(std::string_view text);

} // namespace rehearse
