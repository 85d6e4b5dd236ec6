#include "match/text_check.hpp"

#include "match/in_words.hpp"
#include "match/matcher.hpp"
#include "match/memory.hpp"
#include "match/parts.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

namespace rehearse {
namespace {

using Checked = std::variant<Captures, Shortfall>;

// One part of a tolerance can hide what a pattern needs, so less of it is tried too.
std::vector<std::shared_ptr<const Rules>> rules_to_try(const CheckSettings& settings) {
  std::vector<std::shared_ptr<const Rules>> rules{
      compiled({settings.tolerance, settings.only, settings.piped})};
  if (settings.tolerance) {
    const Tolerance plain{.ignore = settings.tolerance->ignore,
                          .numbers = settings.tolerance->numbers};
    rules.push_back(compiled({plain, settings.only, settings.piped}));
    // Byte for byte, 3.1 would be found in 3.19.
    const auto least =
        plain.numbers ? std::optional(Tolerance{.numbers = plain.numbers}) : std::nullopt;
    rules.push_back(compiled({least, settings.only, settings.piped}));
  }
  return rules;
}

// The first failure tells best what is wrong.
Checked under_any(const CheckSettings& settings,
                  const std::function<Checked(const Rules&)>& check) {
  std::optional<Checked> first;
  for (const std::shared_ptr<const Rules>& rules : rules_to_try(settings)) {
    Checked outcome = check(*rules);
    if (std::holds_alternative<Captures>(outcome)) {
      return outcome;
    }
    if (!first) {
      first = std::move(outcome);
    }
  }
  return first.value();
}

std::string quoted_part(const Template& part) {
  return fmt::format("\"{}\"", start_of(trim(in_words(part)), 100));
}

Checked find_in_order(const std::vector<Template>& parts, const Haystack& haystack) {
  Captures captures;
  std::size_t from = 0;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const Template& part = parts[index];
    std::optional<Haystack::Find> found = haystack.find(part, from);
    if (!found) {
      const std::string reason = index > 0 && haystack.find(part)
                                     ? fmt::format("{} should come after {}.", quoted_part(part),
                                                   quoted_part(parts[index - 1]))
                                     : quoted_part(part) + " is missing.";
      return Shortfall{reason, haystack.missing(part)};
    }
    from = found->end;
    found->captures.merge(captures);
    captures = std::move(found->captures);
  }
  return captures;
}

Checked check_absence(const Template& part, std::string_view text, const CheckSettings& settings) {
  for (const std::shared_ptr<const Rules>& rules : rules_to_try(settings)) {
    const Haystack haystack(*rules, text);
    if (const std::optional<Haystack::Find> found = haystack.find(part)) {
      const Mismatch mismatch = haystack.unwanted(*found);
      return Shortfall{
          fmt::format("\"{}\" should not be there.", start_of(mismatch.actual.value().marked, 100)),
          mismatch};
    }
  }
  return Captures{};
}

Checked check_any_order(const Template& lines, std::string_view text, const Rules& rules,
                        bool has_prompt) {
  std::variant<Captures, Mismatch> paired =
      Comparison(rules, lines, text, has_prompt).run_in_any_order();
  if (const auto* const mismatch = std::get_if<Mismatch>(&paired)) {
    const std::string reason = mismatch->not_found ? "This line is missing." : describe(*mismatch);
    return Shortfall{(reason.empty() ? "This line is wrong." : reason) +
                         " The lines may come in any order.",
                     *mismatch};
  }
  return std::get<Captures>(std::move(paired));
}

Checked check_whole(const Template& expected, std::string_view text,
                    const CheckSettings& settings) {
  Matcher matcher(settings.tolerance);
  if (std::optional<Captures> captures = matcher.match(expected, text, false)) {
    return *captures;
  }
  const Mismatch mismatch = matcher.explain(expected, text, false);
  return Shortfall{mismatch.not_found ? "This line is missing." : describe(mismatch), mismatch};
}

} // namespace

std::variant<Captures, Shortfall> check_text(const TextCheck& check, std::string_view text,
                                             const CheckSettings& settings, const Captures& known) {
  const auto filled = [&](const Template& written) {
    return fill_in(written, known);
  };
  std::vector<Checked> outcomes;
  if (check.whole) {
    outcomes.push_back(check_whole(filled(*check.whole), text, settings));
  }
  if (!check.contains.empty()) {
    const std::vector<Template> parts = mapped<Template>(check.contains, filled);
    outcomes.push_back(under_any(settings, [&](const Rules& rules) {
      return find_in_order(parts, {rules, text});
    }));
  }
  if (check.any_order) {
    outcomes.push_back(under_any(settings, [&](const Rules& rules) {
      return check_any_order(filled(*check.any_order), text, rules, settings.has_prompt);
    }));
  }
  for (const Template& part : check.lacks) {
    outcomes.push_back(check_absence(filled(part), text, settings));
  }
  Captures captures;
  for (Checked& outcome : outcomes) {
    if (std::holds_alternative<Shortfall>(outcome)) {
      return std::move(outcome);
    }
    captures.merge(std::get<Captures>(outcome));
  }
  return captures;
}

} // namespace rehearse
