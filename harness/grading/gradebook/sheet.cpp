#include "grading/gradebook/sheet.hpp"

#include "grading/intake/encoding.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace rehearse {
namespace {

constexpr std::string_view little_endian_mark = "\xFF\xFE";
constexpr std::string_view big_endian_mark = "\xFE\xFF";
constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr std::string_view no_break_space = "\u00A0";

bool is_newline(char unit) {
  return unit == '\n' || unit == '\r';
}

} // namespace

std::string_view Row::text(std::size_t column) const {
  return column < cells.size() ? std::string_view(cells[column].text) : std::string_view();
}

Sheet::Sheet(std::string bytes, char separator) : bytes_(std::move(bytes)), separator_(separator) {
  if (bytes_.starts_with("PK\x03\x04") || bytes_.starts_with("\xD0\xCF\x11\xE0")) {
    throw Error("it is a workbook or an archive; export the gradebook as CSV");
  }
  find_encoding();
  parse();
}

void Sheet::find_encoding() {
  const bool marked = bytes_.starts_with(little_endian_mark) || bytes_.starts_with(big_endian_mark);
  const std::size_t first_zero = bytes_.substr(0, 2).find('\0');
  if (!marked && first_zero == std::string::npos) {
    first_unit_ = bytes_.starts_with(utf8_mark) ? utf8_mark.size() : 0;
    return;
  }
  width_ = 2;
  first_unit_ = marked ? 1 : 0;
  big_endian_ = marked ? bytes_.starts_with(big_endian_mark) : first_zero % 2 == 0;
  if (bytes_.size() % 2 != 0) {
    throw Error("it is not a text file; export the gradebook as CSV");
  }
}

char Sheet::at(std::size_t index) const {
  if (index >= size()) {
    return '\n';
  }
  if (width_ == 1) {
    return bytes_[index];
  }
  const char high = bytes_[2 * index + (big_endian_ ? 0 : 1)];
  return high == '\0' ? bytes_[2 * index + (big_endian_ ? 1 : 0)] : '?';
}

void Sheet::parse() {
  std::size_t line = 1;
  for (std::size_t next = first_unit_; next < size(); ++line) {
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
    cell.text = replace_all(decode(first, next), "\"\"", "\"");
    next = std::min(next + 1, size());
  }
  const std::size_t rest = next;
  while (at(next) != separator_ && !is_newline(at(next))) {
    ++next;
  }
  cell.end = next;
  cell.text = std::string(trim(replace_all(cell.text + decode(rest, next), no_break_space, " ")));
  return cell;
}

std::string Sheet::decode(std::size_t begin, std::size_t end) const {
  const std::string part = bytes_.substr(begin * width_, (end - begin) * width_);
  if (width_ == 1) {
    return stray_bytes_to_utf8(part);
  }
  return decode_text_file(std::string(big_endian_ ? big_endian_mark : little_endian_mark) + part);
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
    changed.append(bytes_, done * width_, (begin - done) * width_);
    for (const char character : change.ascii) {
      std::string unit(width_, '\0');
      unit[big_endian_ ? 1 : 0] = character;
      changed += unit;
    }
    done = change.end;
  }
  return changed.append(bytes_, done * width_);
}

} // namespace rehearse
