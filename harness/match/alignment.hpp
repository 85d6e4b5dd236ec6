#pragma once

#include "match/document.hpp"
#include "match/line_search.hpp"

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace rehearse {

// The same for two lines with no holes that match.
std::string comparable(const Document& document, std::size_t index);

// Pairs the lines of an output with the expected ones. All that it is given must outlive it.
class Alignment {
public:
  // The furthest that a failed alignment got. Either index may be one past the last line.
  struct Stop {
    std::size_t expected = 0;
    std::size_t actual = 0;
  };

  Alignment(const Document& expected, const Document& actual,
            std::span<const LinePattern> optional_lines);

  // Gives nothing if the output does not match.
  std::optional<Captures> run();

  Stop stop() const { return stop_; }
  // The expected line after the last {{...}} line that was reached, and the first printed line that
  // it could match.
  std::optional<Stop> last_search() const { return last_search_; }
  bool has_optional_lines() const { return !optional_lines_.empty(); }
  bool lines_match(std::size_t expected, std::size_t actual);
  bool may_be_missing(std::size_t expected);
  // For two lines that match.
  Captures captures_at(std::size_t expected, std::size_t actual);

private:
  // One way to have matched the output so far.
  struct Path {
    std::size_t next_expected = 0;
    // The last entry of steps_ on this path.
    std::optional<std::size_t> last_step;
  };
  // A line with holes, and the output line that it matched.
  struct Step {
    std::size_t expected = 0;
    std::size_t actual = 0;
    std::optional<std::size_t> previous;
  };

  // The lines of plain text that follow a {{...}} line.
  struct Run {
    std::size_t length = 0;
    std::optional<LineSearch> search;
  };

  std::vector<Path> advance(const std::vector<Path>& paths, std::size_t actual);
  void search_for_run(std::vector<Path>& next, Path path, std::size_t actual);
  Run& run_after(std::size_t any_lines);
  void note_progress(Stop reached);
  void add_with_skips(std::vector<Path>& paths, Path path);
  bool may_end_at(std::size_t expected);
  // Only one text can match it.
  bool is_plain(std::size_t expected) const;
  bool matches_empty_line(std::size_t expected);
  const LinePattern& pattern(std::size_t expected);
  Captures captures_of(const Path& path);

  const Document& expected_;
  const Document& actual_;
  std::span<const LinePattern> optional_lines_;
  std::vector<bool> any_lines_;
  std::vector<std::optional<bool>> may_be_missing_;
  std::map<std::size_t, LinePattern> patterns_;
  std::map<std::size_t, Run> runs_;
  std::vector<Step> steps_;
  Stop stop_;
  std::size_t lines_read_ = 0;
  std::optional<Stop> last_search_;
};

} // namespace rehearse
