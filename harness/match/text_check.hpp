#pragma once

#include "match/mismatch.hpp"
#include "transcript/checks.hpp"
#include "transcript/tolerance.hpp"

#include <variant>

namespace rehearse {

// Why a text does not pass a check.
struct Shortfall {
  // A sentence.
  std::string reason;
  std::optional<Mismatch> mismatch;
};

struct CheckSettings {
  // Absent to compare bytes.
  std::optional<Tolerance> tolerance;
  // For `any_order`, as Matcher has them.
  std::vector<Template> only;
  bool piped = false;
  bool has_prompt = false;
};

// All of a check but `compare`. `known` fills in its references. Throws Error for a fault of the
// case.
std::variant<Captures, Shortfall> check_text(const TextCheck& check, std::string_view text,
                                             const CheckSettings& settings, const Captures& known);

} // namespace rehearse
