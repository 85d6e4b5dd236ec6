#include "review/mistakes.hpp"

#include "review/wording.hpp"
#include "support/difference.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace rehearse {
namespace {

// A wrong maze differs in every case, but one cause keeps mixing up the same symbols.
std::string symbols_mixed_up(const std::string& expected, const std::string& printed) {
  std::set<char> symbols;
  for (std::size_t place = 0; place < std::min(expected.size(), printed.size()); ++place) {
    if (expected[place] != printed[place]) {
      symbols.insert({expected[place], printed[place]});
    }
  }
  return expected.size() == printed.size() ? std::string(symbols.begin(), symbols.end()) : "length";
}

// Which of its numbers are wrong, such as "-x-" for the second of three.
std::string numbers_mixed_up(const std::string& expected, const std::string& printed) {
  const Words wanted = numbers_in(expected);
  const Words got = numbers_in(printed);
  std::string places;
  for (std::size_t index = 0; index < std::min(wanted.size(), got.size()); ++index) {
    places += wanted[index] == got[index] ? '-' : 'x';
  }
  return places;
}

std::string look_of(const std::optional<MarkedLine>& line) {
  if (!line) {
    return "nothing";
  }
  return has_words(line->text()) || trim(line->text()).empty() ? mask_numbers(line->text())
                                                               : "a picture";
}

std::string cause_of(const Mismatch& mismatch) {
  std::string sides = look_of(mismatch.expected) + "\n" + look_of(mismatch.actual);
  if (!mismatch.expected || !mismatch.actual || mismatch.is_pattern) {
    return sides;
  }
  const std::string expected = mismatch.expected->text();
  const std::string printed = mismatch.actual->text();
  if (mask_numbers(without_white_space(expected)) == mask_numbers(without_white_space(printed))) {
    return sides + numbers_mixed_up(expected, printed);
  }
  return has_words(expected) || has_words(printed) ? sides
                                                   : sides + symbols_mixed_up(expected, printed);
}

std::string cause_of(const Verdict& verdict, std::size_t entry) {
  if (verdict.outcome == Outcome::slip || verdict.outcome == Outcome::broken_rule) {
    return std::to_string(entry);
  }
  if (verdict.mismatch) {
    return cause_of(*verdict.mismatch);
  }
  // A stack trace tells one crash from another, and what a program said last why it stopped.
  const std::string& said = verdict.last_stderr.empty() ? verdict.last_output : verdict.last_stderr;
  const std::string place = verdict.outcome == Outcome::crashed ? last_lines(said, 2) : "";
  return fmt::format("{}\n{}", name_of(verdict.outcome), mask_numbers(verdict.reason + place));
}

} // namespace

std::vector<Mistake> mistakes_in(std::span<const CaseResult> entries) {
  std::vector<Mistake> mistakes;
  std::map<std::string, std::size_t> by_cause;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const CaseResult& entry = entries[index];
    if (is_failure(entry.verdict.outcome)) {
      const auto [found, is_new] =
          by_cause.emplace(cause_of(entry.verdict, index), mistakes.size());
      Mistake& mistake = is_new ? mistakes.emplace_back() : mistakes[found->second];
      mistake.entries.push_back(index);
      mistake.points += entry.max_score - entry.score;
    }
  }
  for (Mistake& mistake : mistakes) {
    std::ranges::stable_sort(mistake.entries, {}, [&](std::size_t index) {
      return std::pair(entries[index].hidden, entries[index].verdict.typed.size());
    });
  }
  std::ranges::stable_sort(mistakes, std::greater{}, &Mistake::points);
  return mistakes;
}

} // namespace rehearse
