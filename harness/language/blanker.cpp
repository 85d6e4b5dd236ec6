#include "language/blanker.hpp"

#include <algorithm>
#include <cctype>

namespace rehearse {

std::string_view Blanker::prefix() const {
  const auto is_in_word = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '_';
  };
  const std::string_view before = source_.substr(0, at_);
  return {std::find_if_not(before.rbegin(), before.rend(), is_in_word).base(), before.end()};
}

void Blanker::keep(std::size_t count) {
  at_ += std::min(count, rest().size());
}

void Blanker::blank(std::size_t count) {
  for (const char byte : rest().substr(0, count)) {
    code_[at_++] = byte == '\n' ? '\n' : ' ';
  }
}

bool Blanker::take_line_comment(std::string_view opening) {
  if (!is_at(opening)) {
    return false;
  }
  blank(rest().find_first_of("\r\n"));
  return true;
}

bool Blanker::take_between(std::string_view opening, std::string_view closing) {
  if (!is_at(opening)) {
    return false;
  }
  blank(rest().find(closing, opening.size()));
  blank(closing.size());
  return true;
}

bool Blanker::take_string(bool may_be_tripled, bool holes) {
  if (!is_at_quote()) {
    return false;
  }
  const std::string triple(3, rest().front());
  const std::string quote = may_be_tripled && is_at(triple) ? triple : triple.substr(2);
  keep(quote.size());
  while (!rest().empty() && !is_at(quote)) {
    if (is_at("\n") && quote.size() == 1) {
      return true;
    }
    if (is_at("\\") || (holes && is_at("{{"))) {
      blank(is_at("\\\r\n") ? 3 : 2);
    } else if (holes && is_at("{")) {
      take_hole(quote);
    } else {
      blank(1);
    }
  }
  keep(quote.size());
  return true;
}

void Blanker::take_hole(std::string_view quote) {
  while (!rest().empty() && !is_at("}") && !is_at(quote)) {
    if (!take_string(false)) {
      keep(1);
    }
  }
}

} // namespace rehearse
