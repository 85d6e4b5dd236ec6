#include "export/gradebook/fill.hpp"

#include "export/gradebook/layout.hpp"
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

class Filler {
public:
  Filler(Layout& layout, const MarksById& marks, std::optional<double> scale)
      : layout_(layout), marks_(marks), scale_(scale), commas_(layout.has_decimal_commas()) {}

  FilledGradebook fill() {
    for (const Row& row : layout_.body()) {
      if (const std::string id = layout_.id_in(row); !id.empty()) {
        fill_row(row, marks_.contains(id) ? id : id.substr(layout_.id_prefix.size()));
      }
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
  void fill_row(const Row& row, const std::string& id) {
    const auto mark = marks_.find(id);
    if (mark == marks_.end()) {
      unmatched_[loosely(id)] = id;
      const std::string_view name = row.text(layout_.id_column == 0 ? 1 : 0);
      filled_.only_in_gradebook.push_back(fmt::format("{}: {} (line {})", id, name, row.line));
      return;
    }
    matched_.insert(id);
    const std::string_view before = row.text(layout_.mark_column);
    const std::optional<double> score = parse_number(mark->second);
    if (!score || ascii_lower(before) == "ex") {
      filled_.left_alone.push_back(fmt::format("{}: {}", id, score ? "excused" : mark->second));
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

  Layout& layout_;
  const MarksById& marks_;
  std::optional<double> scale_;
  bool commas_;
  FilledGradebook filled_;
  std::set<std::string> matched_;
  std::map<std::string, std::string> unmatched_;
};

Layout read_layout(const GradebookRequest& request) {
  const std::string bytes = read_file(request.gradebook, max_gradebook_size);
  try {
    return find_layout(bytes, request.id_column, request.column);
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
  Layout layout = read_layout(request);
  const auto scale = request.out_of ? std::optional(*request.out_of / max_score) : std::nullopt;
  FilledGradebook filled = Filler(layout, marks, scale).fill();
  filled.column = layout.heading(layout.mark_column);
  filled.id_column = layout.heading(layout.id_column);
  filled.out_of = request.out_of.value_or(max_score);
  filled.maximum = layout.maximum();
  if (filled.only_in_results.size() == marks.size()) {
    throw Error(fmt::format("{}: the column \"{}\" has none of the results' ids, such as {}; name "
                            "the column that has with --id-column",
                            request.gradebook.string(), filled.id_column, marks.begin()->first));
  }
  write_file(request.out, layout.sheet.bytes());
  return filled;
}

} // namespace rehearse
