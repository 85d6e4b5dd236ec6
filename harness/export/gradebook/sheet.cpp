#include "export/gradebook/sheet.hpp"

#include "support/error.hpp"
#include "support/text.hpp"

namespace rehearse {
namespace {

constexpr std::string_view no_break_space = "\u00A0";

bool is_newline(char unit) {
  return unit == '\n' || unit == '\r';
}

} // namespace

std::string_view Row::text(std::size_t column) const {
  return column < cells.size() ? std::string_view(cells[column].text) : std::string_view();
}

Sheet::Sheet(std::string_view bytes, char separator)
    // A translated heading may start with a quote, and have no other Latin character.
    : encoding_(encoding_of(bytes, 1)), separator_(separator) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    throw Error("it is a workbook or an archive; export the gradebook as CSV");
  }
  try {
    text_ = to_utf8(bytes, encoding_);
  } catch (const Error&) {
    throw Error("it is not a text file; export the gradebook as CSV");
  }
  parse();
}

void Sheet::parse() {
  std::size_t line = 1;
  const std::size_t first = text_.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
  for (std::size_t next = first; next < size(); ++line) {
    Row& row = rows_.emplace_back(Row{.line = line});
    do {
      next = row.cells.emplace_back(parse_cell(next, line)).end + 1;
    } while (at(next - 1) == separator_);
    next += at(next - 1) == '\r' && at(next) == '\n' ? 1 : 0;
  }
}

Cell Sheet::parse_cell(std::size_t begin, std::size_t& line) {
  std::size_t next = begin;
  while (at(next) == ' ') {
    ++next;
  }
  Cell cell{.quoted = at(next) == '"', .begin = begin};
  if (cell.quoted) {
    const std::size_t first_line = line;
    const std::size_t first = ++next;
    while (next < size() && (at(next) != '"' || at(next + 1) == '"')) {
      line += at(next) == '\n' ? 1 : 0;
      next += at(next) == '"' ? 2 : 1;
    }
    unclosed_quote_ = next < size() ? unclosed_quote_ : first_line;
    cell.text = replace_all(text_.substr(first, next - first), "\"\"", "\"");
    next = std::min(next + 1, size());
  }
  const std::size_t rest = next;
  while (at(next) != separator_ && !is_newline(at(next))) {
    ++next;
  }
  cell.end = next;
  const std::string text = stray_bytes_to_utf8(cell.text + text_.substr(rest, next - rest));
  cell.text = std::string(trim(replace_all(text, no_break_space, " ")));
  return cell;
}

void Sheet::set(const Row& row, std::size_t column, std::string_view ascii) {
  const bool is_there = column < row.cells.size();
  const bool quoted = (is_there && row.cells[column].quoted) || contains(ascii, {&separator_, 1});
  const std::string text = quoted ? '"' + std::string(ascii) + '"' : std::string(ascii);
  if (is_there) {
    changes_[row.cells[column].begin] = {row.cells[column].end, text};
  } else {
    const std::size_t end = row.cells.back().end;
    changes_[end] = {end, std::string(column + 1 - row.cells.size(), separator_) + text};
  }
}

std::string Sheet::bytes() const {
  std::string changed;
  std::size_t done = 0;
  for (const auto& [begin, change] : changes_) {
    changed.append(text_, done, begin - done).append(change.ascii);
    done = change.end;
  }
  return from_utf8(changed.append(text_, done), encoding_);
}

} // namespace rehearse
