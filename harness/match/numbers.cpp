#include "match/numbers.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"
#include "support/units.hpp"

#include <boost/multiprecision/cpp_dec_float.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace rehearse {
namespace {

// More digits than the largest number that parse_number takes.
using Decimal = boost::multiprecision::number<boost::multiprecision::cpp_dec_float<400>,
                                              boost::multiprecision::et_off>;

std::optional<Decimal> decimal_of(std::string_view text) {
  const std::optional<double> rough = parse_number(text);
  if (!rough) {
    return std::nullopt;
  }
  // Zero may have an exponent of any size.
  return *rough == 0 ? Decimal(0) : Decimal(std::string(text));
}

bool is_digit_at(std::string_view text, std::size_t place) {
  return place < text.size() && text[place] >= '0' && text[place] <= '9';
}

std::size_t after_digits(std::string_view text, std::size_t place) {
  return std::min(text.find_first_not_of("0123456789", place), text.size());
}

// The number that holds the byte at `place`.
std::optional<Span> number_at(std::string_view text, std::size_t place) {
  // So that the time stays linear in a line of nothing but digits.
  constexpr std::size_t reach = 400;
  const std::size_t first = place - std::min(place, reach);
  text = text.substr(0, place + reach);
  std::size_t begin = first + (Span{first, place}.of(text).find_last_not_of("0123456789.-") + 1);
  while (begin <= place) {
    const std::size_t end = end_of_number(text, begin);
    if (end > place) {
      return Span{begin, end};
    }
    begin = std::max(end, begin + 1);
  }
  return std::nullopt;
}

std::size_t end_with_exponent(std::string_view text, std::size_t begin) {
  const std::size_t end = end_of_number(text, begin);
  if (end == begin || end + 1 >= text.size() || (text[end] != 'e' && text[end] != 'E')) {
    return end;
  }
  const std::size_t digits = end + (text[end + 1] == '-' || text[end + 1] == '+' ? 2 : 1);
  const Span whole{begin, after_digits(text, digits)};
  return whole.end > digits && parse_number(whole.of(text)) ? whole.end : end;
}

// A number, or all the text up to the next one.
struct Stretch {
  std::string_view text;
  bool is_number = false;
};

Stretch stretch_at(std::string_view text, std::size_t begin) {
  std::size_t end = end_with_exponent(text, begin);
  const bool is_number = end > begin;
  while (!is_number && end < text.size() && end_of_number(text, end) == end) {
    ++end;
  }
  return {Span{begin, end}.of(text), is_number};
}

std::string reach_around(std::string_view number, double tolerance) {
  return fmt::format("{}", tolerance * std::max(1.0, std::abs(parse_number(number).value_or(0))));
}

} // namespace

std::size_t end_of_number(std::string_view text, std::size_t begin) {
  const bool hangs_on = begin > 0 && (is_letter(text[begin - 1]) || is_digit_at(text, begin - 1) ||
                                      text[begin - 1] == '.' || text[begin - 1] == '-');
  if (hangs_on && !is_digit_at(text, begin)) {
    return begin;
  }
  const std::size_t digits = begin + (text.substr(begin).starts_with('-') ? 1 : 0);
  std::size_t end = after_digits(text, digits);
  if (text.substr(end).starts_with('.') && is_digit_at(text, end + 1)) {
    end = after_digits(text, end + 1);
  }
  return end > digits ? end : begin;
}

std::optional<Span> number_across(std::string_view text, std::size_t place) {
  const std::optional<Span> number = place < text.size() ? number_at(text, place) : std::nullopt;
  return number && number->begin < place ? number : std::nullopt;
}

std::string_view leading_number(std::string_view text) {
  return text.substr(0, end_of_number(text, 0));
}

std::string_view trailing_number(std::string_view text) {
  return text.empty() ? text : number_at(text, text.size() - 1).value_or(Span{}).of(text);
}

bool is_same_number(std::string_view first, std::string_view second) {
  const std::optional<Decimal> value = decimal_of(first);
  return value && value == decimal_of(second);
}

bool is_within(std::string_view number, std::string_view aim, std::string_view tolerance) {
  const std::optional<Decimal> value = decimal_of(number);
  const std::optional<Decimal> middle = decimal_of(aim);
  const std::optional<Decimal> reach = decimal_of(tolerance);
  if (!value || !middle || !reach) {
    return false;
  }
  // A program that computes in binary may print 0.30000000000000004 for 0.3.
  constexpr double most_noise = 1e-9;
  const double size = std::abs(parse_number(aim).value_or(0)) + parse_number(tolerance).value_or(0);
  const double noise = std::min(4 * std::numeric_limits<double>::epsilon() * size, most_noise);
  return abs(*value - *middle) <= *reach + Decimal(noise);
}

std::optional<Parting> first_difference(std::string_view expected, std::string_view actual,
                                        double tolerance, bool any_case) {
  for (Parting at; at.expected < expected.size() || at.actual < actual.size();) {
    const Stretch wanted = stretch_at(expected, at.expected);
    const Stretch got = stretch_at(actual, at.actual);
    const bool is_same =
        wanted.text == got.text ||
        (wanted.is_number && got.is_number
             ? is_within(got.text, wanted.text, reach_around(wanted.text, tolerance))
             : any_case && fold_case(wanted.text) == fold_case(got.text));
    if (!is_same) {
      return at;
    }
    at = {at.expected + wanted.text.size(), at.actual + got.text.size()};
  }
  return std::nullopt;
}

Template with_loose_numbers(Template text, std::optional<double> tolerance) {
  if (!tolerance) {
    return text;
  }
  Template loose;
  for (const Template::Piece& piece : text.pieces) {
    const auto* const literal = std::get_if<Template::Literal>(&piece);
    if (literal == nullptr) {
      loose.append(piece);
      continue;
    }
    for (std::size_t at = 0; at < literal->text.size();) {
      const Stretch stretch = stretch_at(literal->text, at);
      const std::string written(stretch.text);
      loose.append(
          stretch.is_number && parse_number(written)
              ? Template::Piece(Template::Number{written, reach_around(written, *tolerance)})
              : Template::Literal{written});
      at += written.size();
    }
  }
  return loose;
}

} // namespace rehearse
