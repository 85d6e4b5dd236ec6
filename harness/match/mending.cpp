#include "match/mending.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>

namespace rehearse {
namespace {

// One line of a document, to be tried against shapes.
class LineToMend {
public:
  LineToMend(const Document& document, std::size_t index)
      : text_(document.line(index)),
        folded_(document.normalizer().ignored().letter_case ? without_case(text_) : "") {}

  std::optional<std::vector<Span>> values_for(const Shape& shape) const {
    std::optional<std::vector<Span>> values = values_in(text_, shape);
    return values || folded_.empty() ? values : values_in(folded_, shape);
  }

  bool has_one_of(const std::set<Shape>& shapes) const {
    return std::ranges::any_of(shapes,
                               [&](const Shape& shape) { return values_for(shape).has_value(); });
  }

private:
  std::string_view text_;
  std::string folded_;
};

MappedText filled_shape(const Shape& shape, const MappedText& line,
                        const std::vector<Span>& values) {
  const Span origin = line.origin({0, line.text().size()});
  MappedText filled;
  auto value = values.begin();
  std::size_t done = 0;
  for (std::size_t place = 0; place < shape.size(); ++place) {
    if (is_slot(shape[place])) {
      filled.append_replacement(Span{done, place}.of(shape), origin);
      filled.append(line, *value++);
      done = place + 1;
    }
  }
  filled.append_replacement(std::string_view(shape).substr(done), origin);
  return filled;
}

void reword(const Mending& mending, Document& printed, std::size_t index) {
  const LineToMend line(printed, index);
  for (const auto& [wording, message] : mending.reworded) {
    const std::optional<std::vector<Span>> values = line.values_for(wording);
    if (values && !line.has_one_of(mending.messages)) {
      // A rule that goes by the reference's words, as for "19.0" and "19", applies only now.
      MappedText mended = filled_shape(message, printed.tidied_line(index), *values);
      printed.replace_line(index, printed.normalizer().with_rules_applied(std::move(mended)));
      return;
    }
  }
}

void respace_pictures(Document& printed, const Document& expected) {
  std::map<std::string, Shape> pictures;
  for (std::size_t index = 0; index < expected.size(); ++index) {
    const std::string_view line = expected.line(index);
    if ((!has_two_letters_in_a_row(line) || is_in_columns(line)) && !expected.has_holes(index)) {
      pictures.emplace(squeezed(line), line);
    }
  }
  for (std::size_t index = 0; index < printed.size(); ++index) {
    const auto picture = pictures.find(squeezed(printed.line(index)));
    if (picture != pictures.end() && picture->second != printed.line(index)) {
      printed.replace_line(index, filled_shape(picture->second, printed.tidied_line(index), {}));
    }
  }
}

} // namespace

void Mending::mend_expected(Document& expected) const {
  expected.drop_lines([&](std::size_t index) {
    return (blank_lines && expected.line(index).empty()) ||
           LineToMend(expected, index).has_one_of(missing);
  });
}

void Mending::mend_printed(Document& printed, const Document* expected) const {
  printed.drop_lines([&](std::size_t index) {
    const LineToMend line(printed, index);
    return (blank_lines && printed.line(index).empty()) ||
           (line.has_one_of(extra) && !line.has_one_of(messages));
  });
  for (std::size_t index = 0; index < printed.size(); ++index) {
    reword(*this, printed, index);
  }
  if (spaces_in_pictures && expected != nullptr) {
    respace_pictures(printed, *expected);
  }
}

bool Mending::changes_anything() const {
  return !reworded.empty() || !missing.empty() || !extra.empty() || spaces_in_pictures ||
         blank_lines;
}

std::string without_case(std::string_view line) {
  std::string folded = fold_case(line);
  return folded.size() == line.size() ? folded : ascii_lower(line);
}

} // namespace rehearse
