#include "match/line_search.hpp"

namespace rehearse {

LineSearch::LineSearch(Words wanted) : wanted_(std::move(wanted)) {
  for (std::size_t index = 1; index < wanted_.size(); ++index) {
    fallback_.push_back(extend(fallback_.back(), wanted_[index]));
  }
}

std::size_t LineSearch::feed(const std::string& line) {
  matched_ = extend(matched_, line);
  return matched_;
}

std::size_t LineSearch::extend(std::size_t matched, const std::string& line) const {
  while (matched > 0 && (matched == wanted_.size() || wanted_[matched] != line)) {
    matched = fallback_[matched];
  }
  return wanted_[matched] == line ? matched + 1 : 0;
}

} // namespace rehearse
