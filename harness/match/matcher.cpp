// One part of a tolerance can undo another, or hide what a pattern needs. So an output that fails
// is tried again with parts left out, and that way more tolerance never fails more programs.
#include "match/matcher.hpp"

#include "match/comparison.hpp"
#include "match/memory.hpp"
#include "support/text.hpp"
#include "support/units.hpp"

#include <algorithm>

namespace rehearse {
namespace {

bool is_literally(const Template& expected, std::string_view output) {
  if (expected.pieces.size() != 1) {
    return expected.pieces.empty() && output.empty();
  }
  const auto* const literal = std::get_if<Template::Literal>(&expected.pieces.front());
  return literal != nullptr && literal->text == output;
}

Tolerance without_parts(Tolerance tolerance, const std::set<std::size_t>& dropped) {
  const std::size_t rules = tolerance.accept.size();
  for (const std::size_t part : dropped) {
    if (part < rules) {
      // It has no lines, and keeps the other rules in their places.
      tolerance.accept[part] = OptionalLine{};
    } else {
      tolerance.ignore.*ignore_words.at(part - rules).flag = false;
    }
  }
  return tolerance;
}

// An optional line only ever lets more through.
std::set<std::size_t> replacing_rules(const Tolerance& tolerance) {
  std::set<std::size_t> rules;
  for (std::size_t rule = 0; rule < tolerance.accept.size(); ++rule) {
    if (!std::holds_alternative<OptionalLine>(tolerance.accept[rule])) {
      rules.insert(rule);
    }
  }
  return rules;
}

std::set<std::size_t> with_ignored(std::set<std::size_t> parts, const Tolerance& tolerance) {
  for (std::size_t word = 0; word < ignore_words.size(); ++word) {
    if (tolerance.ignore.*ignore_words.at(word).flag) {
      parts.insert(tolerance.accept.size() + word);
    }
  }
  return parts;
}

// Lists what to leave out, the fewest parts first. Only a rule that changed the text where a match
// failed can be to blame, which keeps the list short.
class Lessening {
public:
  using Parts = std::set<std::size_t>;

  Lessening(const Tolerance& tolerance, const Comparison& full, std::size_t bytes)
      : tolerance_(tolerance), most_(std::min<std::size_t>(128, 4 * megabyte / (bytes + 1))) {
    add_below({}, full);
    // However long the list grows, these two are in it.
    if (!full.rules_at_failure().empty()) {
      add(replacing_rules(tolerance));
    }
    add(with_ignored(replacing_rules(tolerance), tolerance));
  }

  void add_below(const Parts& dropped, const Comparison& failed) {
    for (const std::size_t part : with_ignored(failed.rules_at_failure(), tolerance_)) {
      Parts more = dropped;
      if (more.insert(part).second && listed_.size() < most_) {
        add(more);
      }
    }
  }

  std::optional<Parts> next() {
    return done_ < listed_.size() ? std::optional(listed_[done_++]) : std::nullopt;
  }

private:
  void add(const Parts& dropped) {
    if (!dropped.empty() && std::ranges::find(listed_, dropped) == listed_.end()) {
      listed_.push_back(dropped);
    }
  }

  const Tolerance& tolerance_;
  std::size_t most_;
  std::vector<Parts> listed_;
  std::size_t done_ = 0;
};

Document printed_document(const Rules& rules, std::string_view output) {
  Document printed(Source(output), rules.normalizer);
  if (rules.mending) {
    rules.mending->mend_printed(printed);
  }
  return printed;
}

Words lines_of(const Document& document) {
  Words lines;
  for (std::size_t index = 0; index < document.size(); ++index) {
    lines.emplace_back(document.line(index));
  }
  return lines;
}

std::optional<Captures> last_in(const Document& printed, const Template& part) {
  const std::vector<LinePattern> patterns =
      line_patterns(part, printed.normalizer(), Pattern::Holes::none);
  for (std::size_t index = printed.size(); !patterns.empty() && index-- > 0;) {
    // A rewrite may have split the pattern, and then only its first part has to be found.
    if (std::optional<Captures> captures = patterns.front().find_last(printed, index)) {
      return captures;
    }
  }
  return std::nullopt;
}

} // namespace

Matcher::Matcher(std::optional<Tolerance> tolerance, std::vector<Template> only, bool piped)
    : tolerance_(std::move(tolerance)), only_(std::move(only)), piped_(piped) {}

Matcher::Matcher(Matcher&&) noexcept = default;
Matcher::~Matcher() = default;

const std::shared_ptr<const Rules>& Matcher::shared_rules_without(const Dropped& dropped) {
  std::shared_ptr<const Rules>& rules = rules_[dropped];
  if (!rules) {
    rules =
        compiled({tolerance_ ? std::optional(without_parts(*tolerance_, dropped)) : std::nullopt,
                  only_, piped_});
  }
  return rules;
}

std::optional<Captures> Matcher::match(const Template& expected, std::string_view output,
                                       bool has_prompt) {
  if (is_literally(expected, output)) {
    return Captures{};
  }
  return remembered_match(shared_rules_without({}), expected, output, has_prompt,
                          [&] { return match_anew(expected, output, has_prompt); });
}

std::optional<Captures> Matcher::match_anew(const Template& expected, std::string_view output,
                                            bool has_prompt) {
  Comparison full(rules_without({}), expected, output, has_prompt);
  if (std::optional<Captures> captures = full.run(); captures || !tolerance_) {
    return captures;
  }
  for (Lessening less(*tolerance_, full, output.size());
       const std::optional<Dropped> dropped = less.next();) {
    Comparison lesser(rules_without(*dropped), expected, output, has_prompt, &full);
    if (std::optional<Captures> captures = lesser.run()) {
      return captures;
    }
    less.add_below(*dropped, lesser);
  }
  if (!exact_rules_) {
    exact_rules_ = compiled({std::nullopt, only_, piped_});
  }
  return Comparison(*exact_rules_, expected, output, has_prompt, &full).run();
}

Mismatch Matcher::explain(const Template& expected, std::string_view output, bool has_prompt) {
  Comparison comparison(rules_without({}), expected, output, has_prompt);
  comparison.run();
  return comparison.locate();
}

std::optional<Captures> Matcher::find_last(const Template& part, std::string_view output) {
  const Document printed = printed_document(rules_without({}), output);
  std::optional<Captures> captures = last_in(printed, part);
  if (!captures && tolerance_ && !printed.rule_uses().empty()) {
    const Rules& lesser = rules_without(replacing_rules(*tolerance_));
    captures = last_in(printed_document(lesser, output), part);
  }
  return captures;
}

bool Matcher::selects_any_line(const Template& expected) {
  return only_.empty() || !Comparison(rules_without({}), expected, "", false).expects_nothing();
}

std::size_t Matcher::count_compared(const Template& expected, bool has_prompt) {
  return Comparison(rules_without({}), expected, "", has_prompt).lines_expected();
}

Words Matcher::printed_lines(std::string_view output) {
  return lines_of(printed_document(rules_without({}), output));
}

Words Matcher::expected_lines(std::string_view output) {
  const Rules& rules = rules_without({});
  Document expected(Source(output), rules.normalizer);
  if (rules.mending) {
    rules.mending->mend_expected(expected);
  }
  return lines_of(expected);
}

std::string Matcher::mended(std::string_view output) {
  if (!tolerance_ || !tolerance_->mending) {
    return std::string(output);
  }
  const Rules& rules = rules_without({});
  const Words lines = printed_lines(output);
  const bool is_same = lines == lines_of({Source(output), rules.normalizer});
  return is_same ? std::string(output) : join(lines, "\n") + (output.ends_with('\n') ? "\n" : "");
}

} // namespace rehearse
