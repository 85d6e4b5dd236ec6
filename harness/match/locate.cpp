#include "match/locate.hpp"

#include "support/difference.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>

namespace rehearse {
namespace {

// From 0 for nothing in common to 1 for the same.
double likeness(std::string_view first, std::string_view second) {
  constexpr std::size_t compared = 200;
  first = first.substr(0, compared);
  second = second.substr(0, compared);
  const auto total = static_cast<double>(first.size() + second.size());
  return total == 0 ? 1 : 1 - static_cast<double>(edit_distance(first, second)) / total;
}

// The lengths of what two lines have in common at their starts and at their ends.
struct Common {
  std::size_t start = 0;
  std::size_t end = 0;
};

Common common_parts(std::string_view first, std::string_view second, bool any_case) {
  const auto same = [any_case](char one, char other) {
    return one == other || (any_case && ascii_lower({&one, 1}) == ascii_lower({&other, 1}));
  };
  const auto start = std::ranges::mismatch(first, second, same).in1 - first.begin();
  const std::size_t prefix = head(first, start).size();
  first.remove_prefix(prefix);
  second.remove_prefix(prefix);
  const auto end =
      std::mismatch(first.rbegin(), first.rend(), second.rbegin(), second.rend(), same).first;
  return {prefix, tail(first, end - first.rbegin()).size()};
}

std::size_t line_number(const Document& document, std::size_t offset) {
  return std::ranges::count(Span{0, offset}.of(document.source().bytes()), '\n');
}

MarkedLine mark(const Document& document, std::size_t index, Common common) {
  const Span differing{common.start, document.line(index).size() - common.end};
  const Span whole = document.source_lines(index);
  Span part = document.origin(index, differing);
  part.begin = std::clamp(part.begin, whole.begin, whole.end);
  part.end = std::clamp(part.end, part.begin, whole.end);
  const Source& source = document.source();
  return {.index = line_number(document, part.begin),
          .before = source.show({whole.begin, part.begin}),
          .marked = source.show(part),
          .after = source.show({part.end, whole.end})};
}

Words lines_before(const Document& actual, std::size_t index) {
  constexpr std::size_t shown = 3;
  const std::string& bytes = actual.source().bytes();
  const std::size_t end = index < actual.size() ? actual.source_lines(index).begin : bytes.size();
  const std::vector<std::string_view> lines = split_lines(Span{0, end}.of(bytes));
  return {lines.end() - static_cast<std::ptrdiff_t>(std::min(shown, lines.size())), lines.end()};
}

Words lines_from(const Document& actual, std::size_t index) {
  constexpr std::ptrdiff_t at_each_end = 12;
  const std::string_view bytes = actual.source().bytes();
  std::vector<std::string_view> lines = split_lines(bytes.substr(actual.source_lines(index).begin));
  if (std::ssize(lines) > 2 * at_each_end) {
    lines.insert(lines.erase(lines.begin() + at_each_end, lines.end() - at_each_end), "[...]");
  }
  return {lines.begin(), lines.end()};
}

class Locator {
public:
  Locator(const Document& expected, const Document& actual, Alignment& alignment)
      : expected_(expected), actual_(actual), alignment_(alignment),
        wanted_(alignment.stop().expected), printed_(alignment.stop().actual) {}

  Mismatch locate() {
    skip_what_may_be_missing();
    const bool after_any_lines = passed_any_lines_ && wanted_ < expected_.size();
    if (const std::size_t first = printed_; after_any_lines && first < actual_.size()) {
      printed_ = most_alike_line();
      if (printed_ == actual_.size()) {
        return not_found_from(first);
      }
    }
    Mismatch mismatch{.lead_in = lines_before(actual_, printed_), .lines_matched = wanted_};
    const bool in_both = wanted_ < expected_.size() && printed_ < actual_.size();
    const bool missing = in_both ? !after_any_lines && is_missing() : printed_ >= actual_.size();
    const bool extra = in_both ? !after_any_lines && !missing && is_extra() : !missing;
    const Common common = missing || extra ? Common{} : common_parts_here();
    if (!extra && wanted_ < expected_.size()) {
      mismatch.expected = mark(expected_, wanted_, common);
      mismatch.is_pattern = expected_.has_holes(wanted_);
    }
    if (!missing) {
      mismatch.actual = mark(actual_, printed_, common);
    } else if (in_both) {
      mismatch.printed_instead = mark(actual_, printed_, {}).text();
    }
    return mismatch;
  }

private:
  Mismatch not_found_from(std::size_t first) const {
    return {.expected = mark(expected_, wanted_, {}),
            .lead_in = lines_from(actual_, first),
            .not_found = true,
            .is_pattern = expected_.has_holes(wanted_),
            .lines_matched = wanted_};
  }

  // An optional line is to blame only if the printed one looks more like it than like the next.
  void skip_what_may_be_missing() {
    std::size_t best = wanted_;
    double best_likeness = 0.5;
    std::size_t index = wanted_;
    for (; index < expected_.size() && alignment_.may_be_missing(index); ++index) {
      passed_any_lines_ = passed_any_lines_ || expected_.is_any_lines(index);
      if (const double here = likeness_to_printed(index); here > best_likeness) {
        best = index;
        best_likeness = here;
      }
    }
    const bool optional_is_nearer =
        !passed_any_lines_ && best_likeness > std::max(0.5, likeness_to_printed(index));
    wanted_ = optional_is_nearer ? best : index;
  }

  double likeness_to_printed(std::size_t expected) const {
    const bool exist = expected < expected_.size() && printed_ < actual_.size();
    return exist ? likeness(expected_.line(expected), actual_.line(printed_)) : 0;
  }

  // One past the last line if none is much like the expected one.
  std::size_t most_alike_line() const {
    constexpr std::size_t most_tried = 2000;
    std::size_t best = actual_.size();
    double best_likeness = 0.6;
    for (std::size_t index = printed_; index < std::min(actual_.size(), printed_ + most_tried);
         ++index) {
      const double here = likeness(expected_.line(wanted_), actual_.line(index));
      if (here > best_likeness) {
        best = index;
        best_likeness = here;
      }
    }
    return best;
  }

  // In a maze, a wrong row is often the same as its neighbour.
  bool next_lines_match() { return alignment_.lines_match(wanted_ + 1, printed_ + 1); }
  bool is_missing() { return !next_lines_match() && alignment_.lines_match(wanted_ + 1, printed_); }
  bool is_extra() { return !next_lines_match() && alignment_.lines_match(wanted_, printed_ + 1); }

  Common common_parts_here() const {
    return common_parts(expected_.line(wanted_), actual_.line(printed_),
                        expected_.normalizer().ignored().letter_case);
  }

  const Document& expected_;
  const Document& actual_;
  Alignment& alignment_;
  std::size_t wanted_;
  std::size_t printed_;
  bool passed_any_lines_ = false;
};

} // namespace

Mismatch locate_mismatch(const Document& expected, const Document& actual, Alignment& alignment) {
  return Locator(expected, actual, alignment).locate();
}

} // namespace rehearse
