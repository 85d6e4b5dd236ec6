#include "match/shape.hpp"

#include "match/numbers.hpp"
#include "match/source.hpp"
#include "support/unicode.hpp"

#include <re2/re2.h>

namespace rehearse {
namespace {

// An apostrophe between two letters does not end it.
std::size_t end_of_word(std::string_view line, std::size_t begin) {
  std::size_t end = begin;
  std::size_t next = begin;
  for (const Character character : Characters(line.substr(begin))) {
    const bool is_apostrophe = character.bytes == "'" || character.bytes == "’";
    if (is_alphabetic(character)) {
      end = next + character.bytes.size();
    } else if (!is_apostrophe || next != end || end == begin) {
      break;
    }
    next += character.bytes.size();
  }
  return end;
}

std::size_t end_of_value(std::string_view line, std::size_t begin, char slot) {
  if (slot == word_slot) {
    return end_of_word(line, begin);
  }
  return line.substr(begin).starts_with(placeholder_start) ? begin + placeholder_size
                                                           : end_of_number(line, begin);
}

} // namespace

bool is_slot(char byte) {
  return byte == number_slot || byte == word_slot || byte == spare_slot;
}

std::vector<Token> tokens_of(std::string_view line) {
  std::vector<Token> tokens;
  for (std::size_t begin = 0; begin < line.size();) {
    Token token{{begin, end_of_value(line, begin, number_slot)}, number_slot};
    if (token.place.size() == 0) {
      token = {{begin, end_of_word(line, begin)}, word_slot};
    }
    if (token.place.size() > 0) {
      tokens.push_back(token);
      begin = token.place.end;
    } else {
      begin += first_character(line.substr(begin)).bytes.size();
    }
  }
  return tokens;
}

Shape shape_of(std::string_view line, const std::vector<Token>& values) {
  Shape shape;
  std::size_t done = 0;
  for (const Token& value : values) {
    shape.append(Span{done, value.place.begin}.of(line)).push_back(value.slot);
    done = value.place.end;
  }
  return shape.append(line.substr(done));
}

Shape without_numbers(std::string_view line) {
  std::vector<Token> numbers = tokens_of(line);
  std::erase_if(numbers, [](const Token& token) { return token.slot != number_slot; });
  return shape_of(line, numbers);
}

std::optional<std::vector<Span>> values_in(std::string_view line, const Shape& shape) {
  std::vector<Span> values;
  std::size_t done = 0;
  for (const char part : shape) {
    if (done == line.size() || (!is_slot(part) && line[done] != part)) {
      return std::nullopt;
    }
    const Span taken{done, is_slot(part) ? end_of_value(line, done, part) : done + 1};
    if (taken.size() == 0) {
      return std::nullopt;
    }
    if (part == number_slot || part == word_slot) {
      values.push_back(taken);
    }
    done = taken.end;
  }
  return done == line.size() ? std::optional(std::move(values)) : std::nullopt;
}

bool has_two_letters_in_a_row(std::string_view line) {
  static const RE2 letters(R"(\pL\pM*\pL|\p{Lo})");
  return RE2::PartialMatch({line.data(), line.size()}, letters);
}

bool is_in_columns(std::string_view line) {
  static const RE2 padding(R"(\S(?:  |\t))");
  return RE2::PartialMatch({line.data(), line.size()}, padding) &&
         line.find_first_of("0123456789") != std::string_view::npos;
}

std::string squeezed(std::string_view line) {
  constexpr std::string_view of_number = "0123456789-";
  std::string result;
  bool after_space = false;
  for (const char byte : line) {
    if (byte != ' ' && byte != '\t') {
      const bool parts_numbers = after_space && !result.empty() && result.back() != '-' &&
                                 of_number.find(result.back()) != std::string_view::npos &&
                                 of_number.find(byte) != std::string_view::npos;
      result.append(parts_numbers ? " " : "").push_back(byte);
    }
    after_space = byte == ' ' || byte == '\t';
  }
  return result;
}

} // namespace rehearse
