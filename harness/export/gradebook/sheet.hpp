#pragma once

#include "support/encoding.hpp"

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace rehearse {

struct Cell {
  // UTF-8, without its quotes and the space around it.
  std::string text;
  bool quoted = false;
  // In the sheet's text.
  std::size_t begin = 0;
  std::size_t end = 0;
};

struct Row {
  // Counting from 1.
  std::size_t line = 0;
  // Never empty.
  std::vector<Cell> cells;

  // Empty beyond the last cell.
  std::string_view text(std::size_t column) const;
};

// A CSV file in which cells can be replaced while every other byte stays. CSV libraries parse and
// write anew, which changes quotes, line endings and the encoding.
class Sheet {
public:
  // UTF-16, or any encoding that holds ASCII. Throws Error for a file that is not text.
  Sheet(std::string_view bytes, char separator);

  char separator() const { return separator_; }
  const std::vector<Row>& rows() const { return rows_; }
  // The line of a quote that is never closed, or 0.
  std::size_t unclosed_quote() const { return unclosed_quote_; }

  // `ascii` holds no quote. Each row takes one change.
  void set(const Row& row, std::size_t column, std::string_view ascii);
  std::string bytes() const;

private:
  struct Change {
    std::size_t end = 0;
    std::string ascii;
  };

  std::size_t size() const { return text_.size(); }
  // Past the end is a newline.
  char at(std::size_t index) const { return index < size() ? text_[index] : '\n'; }

  void parse();
  Cell parse_cell(std::size_t begin, std::size_t& line);

  Encoding encoding_;
  // The file's own bytes, unless it is UTF-16.
  std::string text_;
  char separator_;
  std::vector<Row> rows_;
  std::size_t unclosed_quote_ = 0;
  // By where they begin.
  std::map<std::size_t, Change> changes_;
};

} // namespace rehearse
