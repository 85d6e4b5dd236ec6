// The expected lines are the states of an automaton that reads the output a line at a time. We
// follow all paths at once, and so never go back. Once a path has reached a {{...}} line, it can
// do all that the paths behind it can, and they are dropped. Plain lines straight after it are
// searched for as one, since a path for each place where they might start would take quadratic
// time.
#include "match/alignment.hpp"

#include "match/numbers.hpp"
#include "support/unicode.hpp"

#include <algorithm>

namespace rehearse {

std::string comparable(const Document& document, std::size_t index) {
  const std::string_view line = document.line(index);
  return document.normalizer().ignored().letter_case ? fold_case(line) : std::string(line);
}

Alignment::Alignment(const Document& expected, const Document& actual,
                     std::span<const LinePattern> optional_lines)
    : expected_(expected), actual_(actual), optional_lines_(optional_lines),
      may_be_missing_(expected.size()) {
  for (std::size_t index = 0; index < expected.size(); ++index) {
    any_lines_.push_back(expected.is_any_lines(index));
  }
}

std::optional<Captures> Alignment::run() {
  std::vector<Path> paths;
  add_with_skips(paths, {});
  for (std::size_t actual = 0; actual < actual_.size() && !paths.empty(); ++actual) {
    lines_read_ = actual + 1;
    paths = advance(paths, actual);
  }
  // The furthest path has the least left that must be able to match nothing.
  if (!paths.empty() && may_end_at(paths.back().next_expected)) {
    return captures_of(paths.back());
  }
  return std::nullopt;
}

// Paths are kept in the order of their states, one for each.
std::vector<Alignment::Path> Alignment::advance(const std::vector<Path>& paths,
                                                std::size_t actual) {
  std::vector<Path> next;
  for (Path path : paths) {
    const std::size_t expected = path.next_expected;
    if (expected == expected_.size()) {
      continue;
    }
    if (any_lines_[expected]) {
      add_with_skips(next, path);
      search_for_run(next, path, actual);
    } else if (lines_match(expected, actual)) {
      if (expected_.has_holes(expected)) {
        steps_.push_back({expected, actual, path.last_step});
        path.last_step = steps_.size() - 1;
      }
      ++path.next_expected;
      note_progress({path.next_expected, actual + 1});
      add_with_skips(next, path);
    }
  }
  return next;
}

void Alignment::search_for_run(std::vector<Path>& next, Path path, std::size_t actual) {
  Run& run = run_after(path.next_expected);
  const std::size_t matched = run.search ? run.search->feed(comparable(actual_, actual)) : 0;
  if (matched == 0) {
    return;
  }
  path.next_expected += 1 + matched;
  note_progress({path.next_expected, actual + 1});
  if (matched == run.length) {
    add_with_skips(next, path);
  }
}

Alignment::Run& Alignment::run_after(std::size_t any_lines) {
  const auto [entry, is_new] = runs_.try_emplace(any_lines);
  Words lines;
  for (std::size_t index = any_lines + 1;
       is_new && index < expected_.size() && is_plain(index) && !may_be_missing(index); ++index) {
    lines.push_back(comparable(expected_, index));
  }
  // Blank lines may have been trimmed off the output's end.
  while (!lines.empty() && lines.back().empty()) {
    lines.pop_back();
  }
  if (!lines.empty()) {
    entry->second.length = lines.size();
    entry->second.search.emplace(std::move(lines));
  }
  return entry->second;
}

void Alignment::note_progress(Stop reached) {
  stop_ = reached.expected > stop_.expected ? reached : stop_;
}

void Alignment::add_with_skips(std::vector<Path>& paths, Path path) {
  // A state that a skip has already reached goes to the path that matched a line to get there,
  // since that one has the line's captures.
  const auto same = std::ranges::lower_bound(paths, path.next_expected, {}, &Path::next_expected);
  paths.erase(same, paths.end());
  for (; path.next_expected < expected_.size(); ++path.next_expected) {
    if (any_lines_[path.next_expected]) {
      paths.clear();
      if (!last_search_ || last_search_->expected <= path.next_expected) {
        last_search_ = {path.next_expected + 1, lines_read_};
      }
      if (run_after(path.next_expected).search) {
        break;
      }
    } else if (!may_be_missing(path.next_expected)) {
      break;
    }
    paths.push_back(path);
  }
  paths.push_back(path);
}

bool Alignment::lines_match(std::size_t expected, std::size_t actual) {
  if (expected >= expected_.size() || actual >= actual_.size()) {
    return false;
  }
  if (expected_.has_holes(expected)) {
    return pattern(expected).match_whole(actual_, actual).has_value();
  }
  const Normalizer& normalizer = expected_.normalizer();
  if (normalizer.numbers()) {
    return !first_difference(expected_.line(expected), actual_.line(actual), *normalizer.numbers(),
                             normalizer.ignored().letter_case);
  }
  return expected_.line(expected) == actual_.line(actual) ||
         (expected_.normalizer().ignored().letter_case &&
          fold_case(expected_.line(expected)) == fold_case(actual_.line(actual)));
}

bool Alignment::may_be_missing(std::size_t expected) {
  std::optional<bool>& known = may_be_missing_[expected];
  if (!known) {
    const auto is_optional = [&](const LinePattern& optional) {
      return optional.match_whole(expected_, expected).has_value();
    };
    known = any_lines_[expected] || std::ranges::any_of(optional_lines_, is_optional) ||
            (expected_.normalizer().ignored().blank_lines && matches_empty_line(expected));
  }
  return *known;
}

// Blank lines at the end of the output have been trimmed, unless the match is exact.
bool Alignment::may_end_at(std::size_t expected) {
  const bool exact = expected_.normalizer().exact();
  for (; expected < expected_.size(); ++expected) {
    const bool ends_any_lines =
        expected + 1 == expected_.size() && expected > 0 && any_lines_[expected - 1];
    const bool may_be_blank = !exact || ends_any_lines;
    if (!may_be_missing(expected) && !(may_be_blank && matches_empty_line(expected))) {
      return false;
    }
  }
  return true;
}

bool Alignment::matches_empty_line(std::size_t expected) {
  return expected_.has_holes(expected) ? pattern(expected).matches_tidied("")
                                       : expected_.line(expected).empty();
}

const LinePattern& Alignment::pattern(std::size_t expected) {
  // Each holds a compiled expression, and a long transcript can have very many.
  constexpr std::size_t most_kept = 256;
  if (patterns_.size() >= most_kept && !patterns_.contains(expected)) {
    patterns_.clear();
  }
  return patterns_
      .try_emplace(expected, expected_, expected, Pattern::Holes::none,
                   expected_.normalizer().numbers())
      .first->second;
}

Captures Alignment::captures_of(const Path& path) {
  Captures captures;
  for (auto index = path.last_step; index; index = steps_[*index].previous) {
    const Step& step = steps_[*index];
    // We go backwards, and of two captures of one name the later counts.
    captures.merge(captures_at(step.expected, step.actual));
  }
  return captures;
}

Captures Alignment::captures_at(std::size_t expected, std::size_t actual) {
  return expected_.has_holes(expected)
             ? pattern(expected).match_whole(actual_, actual).value_or(Captures{})
             : Captures{};
}

bool Alignment::is_plain(std::size_t expected) const {
  const bool has_loose_number =
      expected_.normalizer().numbers() &&
      expected_.line(expected).find_first_of("0123456789") != std::string_view::npos;
  return !expected_.has_holes(expected) && !has_loose_number;
}

} // namespace rehearse
