#include "report/class/formats.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

namespace rehearse {
namespace {

// Text that no spreadsheet takes for a formula, quoted as needed.
std::string csv_text(std::string_view text) {
  // Where the list separator is a semicolon, a spreadsheet starts a cell after each one.
  std::string safe;
  bool at_start = true;
  for (const char character : visible(text)) {
    if (at_start && contains("=+-@", {&character, 1})) {
      safe += '\'';
    }
    at_start = character == ';' || (at_start && (character == ' ' || character == '"'));
    safe += character;
  }
  if (safe.find_first_of(",;\"") == std::string::npos) {
    return safe;
  }
  return '"' + replace_all(safe, "\"", "\"\"") + '"';
}

// The first to have a heading keeps it. The others get a number, which makes no other's heading.
Words distinct_headings(const Words& names) {
  Words headings = mapped(names, csv_text);
  std::set<std::string> taken(headings.begin(), headings.end());
  std::set<std::string> seen;
  for (std::size_t index = 0; index < names.size(); ++index) {
    bool is_free = seen.insert(headings[index]).second;
    for (int number = 2; !is_free; ++number) {
      headings[index] = csv_text(fmt::format("{} ({})", names[index], number));
      is_free = taken.insert(headings[index]).second;
    }
  }
  return headings;
}

} // namespace

std::string csv_header(std::span<const Case> cases) {
  Words names{"id", "name", "email", "status", "score", "max_score", "late", "reason", "penalty"};
  for (const Case& test : cases) {
    if (test.graded) {
      names.push_back(test.name);
    }
  }
  return join(distinct_headings(names), ",") + "\r\n";
}

std::string csv_row(const SubmissionResult& result, const Student& student,
                    std::span<const Case> cases) {
  const auto number = [&](double value) {
    return result.score() ? format_number(value) : "";
  };
  const std::vector<double> taken = result.marks.taken();
  const double penalty = std::accumulate(taken.begin(), taken.end(), 0.0);
  std::string scores;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const double score = index < result.marks.cases.size() ? result.marks.cases[index].score : 0;
    scores += cases[index].graded ? "," + number(score) : "";
  }
  return fmt::format("{},{},{},{},{},{},{},{},{}{}\r\n", csv_text(student.id),
                     csv_text(student.name), csv_text(student.email), name_of(result.standing),
                     number(result.score().value_or(0)), format_number(result.max_score),
                     result.late ? "late" : "", csv_text(result.reason), number(penalty), scores);
}

std::string csv_file(const std::string& lines) {
  // Without the mark, Excel reads UTF-8 as the local code page.
  const bool is_ascii = std::ranges::all_of(lines, [](char byte) { return (byte & 0x80) == 0; });
  return is_ascii ? lines : std::string(byte_order_mark) + lines;
}

} // namespace rehearse
