#pragma once

#include "judge/marks.hpp"
#include "match/mismatch.hpp"
#include "report/class/summary.hpp"
#include "review/causes.hpp"

#include <kainjow/mustache.hpp>

#include <span>
#include <string>
#include <string_view>

// The values that the pages' Mustache templates are filled with. For this folder only.
namespace rehearse {

using View = kainjow::mustache::data;
using Fields = kainjow::mustache::object;
using Views = kainjow::mustache::list;

// With what is invisible made visible. False if empty, so that a section can test it. The templates
// escape it.
View text_view(std::string_view text);
View lines_view(std::string_view text);
View number_view(double number);
// "3 cases", and false for none.
View count_view(std::size_t count, std::string_view noun);

// `before`, `marked` and `after`, each cut to a length that can be read.
Fields marked_view(const MarkedLine& line);

// A link to a student's page in a folder of the results.
std::string link_to(std::string_view folder, std::string_view student);

enum class Page { index, student };

std::string render(Page page, Fields fields);

// For the index: the commonest causes, each with examples, its students and its `accept` lines.
Fields causes_view(std::span<const Cause> causes, std::span<const SummaryRow> rows,
                   std::span<const Case> cases);

// What was printed and typed up to the turn that decides, and that turn beside what was expected of
// it. `reference` is null where none gave the expected text.
Fields dialogue_view(const CaseResult& result, const Case& test, const Recording* reference);
// The expected line beside the printed one. Empty for a broken rule.
Fields slip_view(const Verdict& slip);

} // namespace rehearse
