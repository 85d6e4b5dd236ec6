#include "export/gradebook/fill.hpp"

#include "export/gradebook/layout.hpp"
#include "export/gradebook/match.hpp"
#include "results/store.hpp"
#include "review/overrides.hpp"
#include "support/file.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace rehearse {
namespace {

constexpr std::size_t max_gradebook_size = 16 * megabyte;

// By id, as mark_of gives them.
using MarksById = std::map<std::string, std::string>;

// What is left of an id when a spreadsheet has had its way with it.
std::string loosely(std::string_view id) {
  return ascii_lower(id.substr(std::min(id.find_first_not_of('0'), id.size())));
}

// Empty for a cell that may take a mark.
std::string reason_to_keep(std::string_view cell) {
  if (ascii_lower(cell) == "n/a") {
    return "N/A, so not assigned to this student, or anonymous and not yet posted";
  }
  return ascii_lower(cell) == "ex" ? "excused" : "";
}

class Filler {
public:
  Filler(GradebookLayout& layout, const MarksById& marks, std::optional<double> scale)
      : layout_(layout), marks_(marks), scale_(scale), commas_(layout.has_decimal_commas()) {}

  FilledGradebook fill(const std::vector<Match>& matches) {
    for (const Match& match : matches) {
      fill_row(match);
    }
    for (const auto& [id, mark] : marks_) {
      if (!matched_.contains(id)) {
        const auto near = unmatched_.find(loosely(id));
        filled_.only_in_results.push_back(fmt::format(
            "{}: {}{}", id, mark,
            near == unmatched_.end() ? "" : " (the gradebook has " + near->second + ")"));
      }
    }
    return filled_;
  }

private:
  void fill_row(const Match& match) {
    const Row& row = *match.row;
    const std::string& id = match.id;
    if (match.result_ids.empty()) {
      unmatched_[loosely(id)] = id;
      const std::string_view name = row.text(layout_.id_column == 0 ? 1 : 0);
      filled_.only_in_gradebook.push_back(fmt::format("{}: {} (line {})", id, name, row.line));
      return;
    }
    matched_.insert(match.result_ids.begin(), match.result_ids.end());
    if (!match.doubt.empty()) {
      filled_.undecided.push_back(fmt::format("{} (line {}): {}", id, row.line, match.doubt));
      return;
    }
    const std::string& mark = marks_.at(match.result_ids.front());
    const std::string_view before = row.text(layout_.mark_column);
    const std::optional<double> score = parse_number(mark);
    const std::string reason = reason_to_keep(before);
    if (!score || !reason.empty()) {
      filled_.left_alone.push_back(fmt::format("{}: {}", id, score ? reason : mark));
      return;
    }
    const std::string now =
        format_number(scale_ ? std::round(*score * *scale_ * 100) / 100 : *score);
    if (!before.empty() && number_in(before) != parse_number(now)) {
      filled_.replaced.push_back(fmt::format("{}: {} is now {}", id, before, now));
    }
    layout_.sheet.set(row, layout_.mark_column, commas_ ? replace_all(now, ".", ",") : now);
    ++filled_.filled;
  }

  GradebookLayout& layout_;
  const MarksById& marks_;
  std::optional<double> scale_;
  bool commas_;
  FilledGradebook filled_;
  std::set<std::string> matched_;
  std::map<std::string, std::string> unmatched_;
};

std::vector<Student> students_with_marks(const Store& store, const MarksById& marks) {
  std::map<std::string, Student> named;
  for (const std::string& id : store.ids()) {
    for (const Student& student : store.result(id).students) {
      named[student.id] = student;
    }
  }
  return mapped<Student>(marks, [&](const MarksById::value_type& mark) {
    return named.try_emplace(mark.first, Student{mark.first}).first->second;
  });
}

// Gives what `step` gives, and names the gradebook in its errors.
auto in_gradebook(const GradebookRequest& request, const auto& step) {
  try {
    return step();
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", request.gradebook.string(), error.what()));
  }
}

} // namespace

FilledGradebook fill_gradebook(const GradebookRequest& request) {
  if (std::error_code unknown; fs::equivalent(request.gradebook, request.out, unknown)) {
    throw Error("--out is the gradebook itself; keep that as it was exported, and name a new file");
  }
  const Store store(request.results, Store::Access::read);
  require_current_overrides(request.results);
  const MarksById marks = store.reported_marks();
  if (marks.empty()) {
    throw Error(fmt::format("{} has no students; if it is a shard, merge the shards first",
                            request.results.string()));
  }
  const double max_score = store.result(store.ids().at(0)).max_score;
  if (request.out_of && max_score == 0) {
    throw Error("the suite is out of 0, so its marks cannot be scaled");
  }
  const std::string bytes = read_file(request.gradebook, max_gradebook_size);
  GradebookLayout layout =
      in_gradebook(request, [&] { return find_layout(bytes, request.id_column, request.column); });
  const std::vector<Student> students = students_with_marks(store, marks);
  const Matching matching = in_gradebook(request, [&] { return match_rows(layout, students); });
  const auto scale = request.out_of ? std::optional(*request.out_of / max_score) : std::nullopt;
  FilledGradebook filled = Filler(layout, marks, scale).fill(matching.matches);
  filled.column = layout.heading(layout.mark_column);
  filled.matched_by = matching.headings;
  filled.out_of = request.out_of.value_or(max_score);
  filled.maximum = layout.maximum();
  if (filled.only_in_results.size() == marks.size()) {
    throw Error(fmt::format("{}: the column \"{}\" has none of the results' ids, such as {}; name "
                            "the column that has with --id-column",
                            request.gradebook.string(), layout.heading(layout.id_column),
                            marks.begin()->first));
  }
  write_file(request.out, layout.sheet.bytes());
  return filled;
}

} // namespace rehearse
