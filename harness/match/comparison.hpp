#pragma once

#include "match/any_order.hpp"
#include "match/mending.hpp"
#include "match/mismatch.hpp"
#include "match/selection.hpp"

#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string_view>
#include <vector>

namespace rehearse {

// A tolerance and `only`, compiled.
struct Rules {
  Rules(const std::optional<Tolerance>& tolerance, std::span<const Template> only, bool piped);

  Normalizer normalizer;
  Selection selection;
  std::vector<LinePattern> optional_lines;
  // May be null.
  std::shared_ptr<const Mending> mending;
};

// One output against one expected text, under one set of rules, which must outlive it.
class Comparison {
public:
  // With `fuller`, which has more tolerance, `only` leaves out no line that it compares.
  Comparison(const Rules& rules, const Template& expected, std::string_view output, bool has_prompt,
             const Comparison* fuller = nullptr);
  Comparison(const Comparison&) = delete;
  Comparison& operator=(const Comparison&) = delete;

  // Gives nothing if the output does not match. The others are for after that.
  std::optional<Captures> run() { return alignment_.run(); }
  std::variant<Captures, Mismatch> run_in_any_order() {
    return pair_in_any_order(sides_.expected, sides_.printed, alignment_);
  }
  Mismatch locate();
  // The rules of `accept` that changed either text where the match failed.
  std::set<std::size_t> rules_at_failure() const;

  // Apart from {{...}} lines.
  std::size_t lines_expected() const;
  bool expects_nothing() const { return sides_.expected.size() == 0; }

private:
  struct Sides {
    Document expected;
    Document printed;
  };
  static Sides sides_of(const Rules& rules, const Template& expected, std::string_view output,
                        bool has_prompt, const Comparison* fuller);

  Sides sides_;
  Alignment alignment_;
};

} // namespace rehearse
