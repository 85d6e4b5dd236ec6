#include "match/replacement.hpp"

#include "match/numbers.hpp"
#include "match/source.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <re2/re2.h>

#include <cctype>

namespace rehearse {
namespace {

std::size_t holes_in(std::string_view text) {
  std::size_t count = 0;
  for (auto at = text.find(placeholder_start); at != nowhere;
       at = text.find(placeholder_start, at + 1)) {
    ++count;
  }
  return count;
}

MappedText fill_replacement(const MappedText& text, const Pattern::Match& match,
                            const Template& to) {
  MappedText filled;
  for (const Template::Piece& piece : to.pieces) {
    if (const auto* const literal = std::get_if<Template::Literal>(&piece)) {
      filled.append_replacement(literal->text, text.origin(match.whole));
      continue;
    }
    for (const auto& [name, span] : match.captures) {
      if (name == std::get<Template::Reference>(piece).name) {
        filled.append(text, span);
        break;
      }
    }
  }
  return filled;
}

// Scripts that put no spaces between their words do not count.
bool is_inside_word(std::string_view text, std::size_t place) {
  static const RE2 letters(R"([\pL\pN][\pL\pM\pN]|\pM[\pL\pM\pN])");
  static const RE2 unspaced(
      R"([\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\x{30FC}])");
  if (place == 0 || place >= text.size()) {
    return false;
  }
  const std::string_view before = head(text, place - 1);
  const std::size_t end = place + first_character(text.substr(place)).bytes.size();
  const std::string pair(Span{before.size(), end}.of(text));
  return RE2::FullMatch(pair, letters) && !RE2::PartialMatch(pair, unspaced);
}

// One match, and what would stand in its place.
struct Candidate {
  const Pattern& from;
  const MappedText& text;
  Span whole;
  MappedText filled;

  // A hole that was lost would be a check that was lost.
  bool keeps_holes() const { return holes_in(filled.text()) == holes_in(whole.of(text.text())); }

  // Dropping ".0" must not make 105 of 10.05.
  bool keeps_numbers() const {
    const std::string_view bytes = text.text();
    const std::optional<Span> first = number_across(bytes, whole.begin);
    const std::optional<Span> last = number_across(bytes, whole.end);
    if (!first && !last) {
      return true;
    }
    const std::string result = std::string(Span{first.value_or(whole).begin, whole.begin}.of(bytes))
                                   .append(filled.text())
                                   .append(Span{whole.end, last.value_or(whole).end}.of(bytes));
    const bool first_kept = !first || is_same_number(first->of(bytes), leading_number(result)) ||
                            is_harmless_edge(whole.begin, 0);
    const bool last_kept = !last || is_same_number(last->of(bytes), trailing_number(result)) ||
                           is_harmless_edge(whole.end - 1, filled.text().size() - 1);
    return first_kept && last_kept;
  }

private:
  // The rule leaves the byte at this edge where it is, or means to hide whatever digit is there.
  bool is_harmless_edge(std::size_t old_place, std::size_t new_place) const {
    if (whole.size() == 0) {
      return false;
    }
    if (filled.is_original(new_place)) {
      return filled.origin({new_place, new_place}).begin ==
             text.origin({old_place, old_place}).begin;
    }
    std::string varied(whole.of(text.text()));
    char& edge = varied[old_place - whole.begin];
    if (std::isdigit(static_cast<unsigned char>(edge)) == 0) {
      return false;
    }
    edge = edge == '7' ? '3' : '7';
    return from.match_whole(varied).has_value();
  }
};

} // namespace

std::optional<MappedText> Replacement::apply(const MappedText& text,
                                             std::vector<Span>* places) const {
  std::optional<MappedText> result;
  const std::string_view bytes = text.text();
  std::size_t done = 0;
  for (std::size_t next = 0; next < bytes.size();) {
    const std::optional<Pattern::Match> match = from.search(bytes, next);
    if (!match || match->whole.begin == bytes.size()) {
      break;
    }
    const Span whole = match->whole;
    const Candidate candidate{from, text, whole, fill_replacement(text, *match, to)};
    const bool cuts_word =
        whole_words && (is_inside_word(bytes, whole.begin) || is_inside_word(bytes, whole.end));
    if (!cuts_word && candidate.keeps_holes() && candidate.keeps_numbers()) {
      if (!result) {
        result.emplace();
      }
      result->append(text, {done, whole.begin});
      result->append(candidate.filled, {0, candidate.filled.text().size()});
      done = whole.end;
      if (places != nullptr) {
        places->push_back(text.origin(whole));
      }
    }
    next = whole.size() > 0 ? whole.end
                            : whole.end + first_character(bytes.substr(whole.end)).bytes.size();
  }
  if (result) {
    result->append(text, {done, bytes.size()});
  }
  return result;
}

MappedText Replacement::applied_to(MappedText text) const {
  std::optional<MappedText> replaced = apply(text);
  return replaced ? std::move(*replaced) : std::move(text);
}

} // namespace rehearse
