#include "report/entry.hpp"
#include "report/pages/view.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <set>

namespace rehearse {
namespace {

constexpr std::size_t most_causes = 200;
constexpr std::size_t most_examples = 3;

// By the submission's id.
using Members = std::multimap<std::string, const Student*>;

View line_view(const std::optional<MarkedLine>& line) {
  return line ? View(marked_view(*line)) : View(false);
}

Views examples_of(const Cause& cause) {
  Views views;
  for (const Symptom& symptom : cause.symptoms) {
    const std::optional<Mismatch>& mismatch = symptom.verdict.mismatch;
    if (views.size() == most_examples) {
      break;
    }
    views.emplace_back(mismatch ? Fields{{"expected", line_view(mismatch->expected)},
                                         {"printed", line_view(mismatch->actual)}}
                                : Fields{{"reason", text_view(symptom.verdict.reason)}});
  }
  return views;
}

Fields effect_view(const Effect& effect) {
  Fields fields{{"accept", lines_view(trim_end(indent(effect.accept, "  ")))},
                {"marks", count_of(effect.marks_changed, "mark")},
                {"changes", effect.marks_changed > 0},
                {"points", in_points(effect.points)}};
  if (effect.marks_undecided > 0) {
    fields.emplace("undecided", Fields{{"marks", count_of(effect.marks_undecided, "mark")},
                                       {"points", in_points(effect.points_undecided)}});
  }
  return fields;
}

// A title starts with a verb, which has to agree with the count before it.
std::string title_of(const Cause& cause) {
  const std::string verb = cause.title.substr(0, cause.title.find(' '));
  if (cause.students != 1 || verb == "could") {
    return cause.title;
  }
  return verb + (verb == "do" || verb == "crash" ? "es" : "s") + cause.title.substr(verb.size());
}

Fields cause_view(const Cause& cause, const Members& members, std::span<const Case> cases) {
  Views students;
  std::set<std::string> listed;
  std::set<std::size_t> indices;
  for (const Failure& failure : cause.failures()) {
    indices.insert(std::min(failure.case_index, cases.size()));
    if (!listed.insert(failure.submission).second) {
      continue;
    }
    for (auto [at, end] = members.equal_range(failure.submission); at != end; ++at) {
      const Student& student = *at->second;
      students.emplace_back(
          Fields{{"link", fmt::format("{}#case-{}", link_to("students", student.id),
                                      failure.case_index + 1)},
                 {"who", text_view(student.name.empty() ? student.id : student.name)}});
    }
  }
  Words names;
  for (const std::size_t index : indices) {
    if (index < cases.size()) {
      names.push_back("“" + cases[index].name + "”");
    }
  }
  const std::size_t more = cause.symptoms.size() - std::min(cause.symptoms.size(), most_examples);
  return {{"count", std::to_string(cause.students)},
          {"cause", text_view(title_of(cause))},
          {"case_count", count_view(names.size(), "case")},
          {"case_names", text_view(some_of(names))},
          {"examples", examples_of(cause)},
          {"more_examples", count_view(more, "more form")},
          {"effect", cause.effect ? View(effect_view(*cause.effect)) : View(false)},
          {"members", students}};
}

} // namespace

Fields causes_view(std::span<const Cause> causes, std::span<const SummaryRow> rows,
                   std::span<const Case> cases) {
  Members members;
  for (const SummaryRow& row : rows) {
    members.emplace(row.submission, &row.student);
  }
  Views views;
  for (const Cause& cause : causes.first(std::min(causes.size(), most_causes))) {
    Fields fields = cause_view(cause, members, cases);
    fields.emplace("open", views.empty());
    views.emplace_back(fields);
  }
  const std::size_t rarer = causes.size() - views.size();
  return {{"causes", views}, {"rarer", count_view(rarer, "rarer cause")}};
}

} // namespace rehearse
