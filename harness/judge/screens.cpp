#include "judge/screens.hpp"

#include "match/in_words.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>

namespace rehearse {
namespace {

// One for each column. The second of a wide character is empty.
Words cells_of(std::string_view row) {
  Words cells;
  while (!row.empty()) {
    const std::string_view cell = first_grapheme(row);
    cells.emplace_back(cell);
    cells.resize(cells.size() + (display_width(cell) > 1 ? 1 : 0));
    row.remove_prefix(cell.size());
  }
  return cells;
}

MarkedRow marked_against(std::string_view row, std::string_view other_row) {
  Words cells = cells_of(row);
  Words others = cells_of(other_row);
  cells.resize(std::max(cells.size(), others.size()), " ");
  others.resize(cells.size(), " ");
  MarkedRow parts(1);
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const bool was_wrong = parts.size() % 2 == 0;
    if (!cells[column].empty() && (cells[column] != others[column]) != was_wrong) {
      parts.emplace_back();
    }
    parts.back() += cells[column];
  }
  return parts;
}

void mark_unless_marked(MarkedRow& row, const std::optional<MarkedLine>& line) {
  if (line && row.size() == 1) {
    row = {line->before, line->marked, line->after};
  }
}

class ScreenComparison {
public:
  ScreenComparison(const Template& expected, std::string_view actual, Matcher matcher)
      : lines_(mapped<Template>(split_lines(to_source(expected)), parse_template)),
        screens_{.actual = unmarked_rows(actual)}, matcher_(std::move(matcher)) {
    screens_.expected =
        mapped<MarkedRow>(lines_, [](const Template& line) { return MarkedRow{in_words(line)}; });
  }

  Screens mark(const Mismatch& first, bool ignores_blank_rows) && {
    const Places lines = places_in(screens_.expected, ignores_blank_rows);
    const Places rows = places_in(screens_.actual, ignores_blank_rows);
    const std::size_t from_top = mark_pairs(lines, rows);
    if (from_top < lines.size() && from_top < rows.size()) {
      mark_pairs({lines.rbegin(), lines.rend()},
                 {rows.rbegin(), rows.rend() - static_cast<std::ptrdiff_t>(from_top)});
    }
    for (const auto& [line, side] : {std::pair(&first.expected, &screens_.expected),
                                     std::pair(&first.actual, &screens_.actual)}) {
      if (*line && (*line)->index < side->size()) {
        mark_unless_marked((*side)[(*line)->index], *line);
      }
    }
    return std::move(screens_);
  }

private:
  using Places = std::vector<std::size_t>;

  static Places places_in(const std::vector<MarkedRow>& rows, bool ignores_blank_rows) {
    Places places;
    for (std::size_t index = 0; index < rows.size(); ++index) {
      if (!ignores_blank_rows || !rows[index].front().empty()) {
        places.push_back(index);
      }
    }
    return places;
  }

  // As far as the first {{...}}, and gives how far that is. A row with no partner meets a blank
  // one.
  std::size_t mark_pairs(const Places& lines, const Places& rows) {
    const Template gap{{Template::Anything{}}};
    std::size_t pair = 0;
    for (; pair < std::max(lines.size(), rows.size()); ++pair) {
      const bool has_line = pair < lines.size();
      if (has_line && lines_[lines[pair]] == gap) {
        break;
      }
      MarkedRow no_line(1);
      MarkedRow no_row(1);
      mark_pair(has_line ? lines_[lines[pair]] : Template{},
                has_line ? screens_.expected[lines[pair]] : no_line,
                pair < rows.size() ? screens_.actual[rows[pair]] : no_row);
    }
    return pair;
  }

  void mark_pair(Template line, MarkedRow& expected, MarkedRow& actual) {
    const std::optional<std::string> text = literal_text(line);
    const std::string row = join(actual, "");
    line.append(Template::Literal{"\n"});
    if (matcher_.match(line, row + '\n', false)) {
      return;
    }
    if (text) {
      expected = marked_against(*text, row);
      actual = marked_against(row, *text);
      return;
    }
    const Mismatch mismatch = matcher_.explain(line, row + '\n', false);
    mark_unless_marked(expected, mismatch.expected);
    mark_unless_marked(actual, mismatch.actual);
  }

  std::vector<Template> lines_;
  Screens screens_;
  Matcher matcher_;
};

} // namespace

Screens compare_screens(const Template& expected, std::string_view actual, const Mismatch& first,
                        const Case& test, Strictness strictness, std::size_t step) {
  const bool skips_blank_lines =
      strictness == Strictness::tolerant && test.tolerance.ignore.blank_lines;
  return ScreenComparison(expected, actual, matcher_for(test, strictness, step))
      .mark(first, !test.only.empty() || skips_blank_lines);
}

std::vector<MarkedRow> unmarked_rows(std::string_view screen) {
  return mapped<MarkedRow>(split_lines(screen),
                           [](std::string_view row) { return MarkedRow{std::string(row)}; });
}

} // namespace rehearse
