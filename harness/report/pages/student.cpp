#include "report/class/formats.hpp"
#include "report/entry.hpp"
#include "report/pages/pages.hpp"
#include "report/pages/view.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rehearse {
namespace {

class StudentPage {
public:
  StudentPage(const SubmissionResult& result, std::span<const Case> cases,
              const ReferenceRuns& references, Reader reader)
      : result_(result), entries_(entries_of(result.marks)), cases_(cases), references_(references),
        for_instructor_(reader == Reader::instructor) {}

  Fields fields(const Student& student) const {
    Fields fields{{"id", text_view(student.id)},
                  {"name", text_view(student.name)},
                  {"late", result_.late},
                  {"for_instructor", for_instructor_},
                  {"handout", link_to("../feedback", student.id)},
                  {"score", result_.score() ? number_view(*result_.score()) : View(false)},
                  {"max_score", number_view(result_.max_score)},
                  {"missing", result_.standing == Standing::missing},
                  {"trouble", lines_view(trouble())},
                  {"build_log", lines_view(replace_all(result_.build_log, "\t", "    "))},
                  {"build_failed", build_failed()}};
    add_list(fields, "overrides", overrides());
    add_list(fields, "repairs", mapped<View>(result_.repairs, text_view));
    add_list(fields, "files", files());
    if (for_instructor_ || result_.score()) {
      add_list(fields, "failures", failures());
      add_list(fields, "cases", all_cases());
      fields.emplace("hidden_hints", lines_view(for_instructor_ ? "" : hints_of_hidden(entries_)));
    }
    return fields;
  }

private:
  static void add_list(Fields& fields, const std::string& name, const Views& list) {
    fields.insert({{name, list}, {"has_" + name, !list.empty()}});
  }

  bool build_failed() const {
    return std::ranges::any_of(entries_, [](const CaseResult& entry) {
      return entry.verdict.outcome == Outcome::build_failed;
    });
  }

  std::string trouble() const {
    return for_instructor_ ? result_.reason : reason_for_student(result_);
  }

  bool is_withheld(std::size_t index) const { return entries_[index].hidden && !for_instructor_; }

  std::string name_at(std::size_t index) const {
    return for_instructor_ ? entries_[index].name : name_for_student(entries_, index);
  }

  Views overrides() const {
    Views views;
    for (const Adjustment& change : result_.marks.adjustments) {
      const std::string name = change.entry ? name_at(*change.entry) : "";
      views.emplace_back(Fields{{"change", text_view(describe(change, name))},
                                {"reason", lines_view(change.reason)}});
    }
    return views;
  }

  Views files() const {
    Views views;
    for (const FileHash& file : result_.files) {
      views.emplace_back(Fields{{"path", text_view(file.path)},
                                {"size", std::to_string(file.size)},
                                {"sha256", file.sha256}});
    }
    return views;
  }

  // One that did not build has its log, and not the same failure for every case.
  bool has_details(std::size_t index) const {
    const Outcome outcome = entries_[index].verdict.outcome;
    const bool is_fault = outcome == Outcome::harness_error && for_instructor_;
    return (is_failure(outcome) || is_fault) && outcome != Outcome::build_failed &&
           !is_withheld(index);
  }

  Fields case_fields(std::size_t index) const {
    const CaseResult& entry = entries_[index];
    const bool passed = entry.verdict.passed();
    const std::string_view verdict = name_of(entry.verdict.outcome);
    return {{"number", std::to_string(index + 1)},
            {"case", text_view(name_at(index))},
            {"hidden", entry.hidden && for_instructor_},
            {"passed", passed},
            {"verdict", text_view(is_withheld(index) && !passed ? "fail" : verdict)},
            {"points", number_view(entry.score)},
            {"max_points", number_view(entry.max_score)},
            {"overridden",
             std::ranges::count(result_.marks.adjustments, index, &Adjustment::entry) > 0},
            {"has_details", has_details(index)}};
  }

  Fields failure_fields(std::size_t index) const {
    const CaseResult& entry = entries_[index];
    const Verdict& verdict = entry.verdict;
    const auto reference = references_.find(index);
    Fields fields;
    if (index < result_.marks.cases.size()) {
      fields = dialogue_view(result_.marks.cases[index], cases_[index],
                             reference != references_.end() ? &reference->second : nullptr);
    } else {
      fields = slip_view(verdict);
    }
    fields.merge(case_fields(index));
    const std::string line = verdict.line > 0 ? fmt::format(":{}", verdict.line) : "";
    fields.insert({{"reason", lines_view(head(verdict.reason, 4 * kilobyte))},
                   {"notes", mapped<View>(verdict.notes, text_view)},
                   {"file", text_view(entry.file.native() + line)},
                   {"turn", verdict.turn && verdict.subject <= Subject::output
                                ? View(std::to_string(*verdict.turn))
                                : View(false)},
                   {"commands", lines_view(join(verdict.commands, "\n"))},
                   {"hint", lines_view(hint_of(entry))},
                   {"source", text_view(entry.source)}});
    return fields;
  }

  Views failures() const {
    constexpr std::size_t most_open = 5;
    Views views;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
      if (has_details(index)) {
        Fields fields = failure_fields(index);
        fields.emplace("open", views.size() < most_open);
        views.emplace_back(fields);
      }
    }
    return views;
  }

  Views all_cases() const {
    Views views;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
      if (entries_[index].verdict.outcome != Outcome::skipped) {
        views.emplace_back(case_fields(index));
      }
    }
    return views;
  }

  const SubmissionResult& result_;
  std::vector<CaseResult> entries_;
  std::span<const Case> cases_;
  const ReferenceRuns& references_;
  bool for_instructor_;
};

} // namespace

std::string student_page(const SubmissionResult& result, const Student& student,
                         std::span<const Case> cases, const ReferenceRuns& references,
                         Reader reader) {
  return render(Page::student, StudentPage(result, cases, references, reader).fields(student));
}

} // namespace rehearse
