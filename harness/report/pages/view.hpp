#pragma once

#include "match/mismatch.hpp"

#include <kainjow/mustache.hpp>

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

// `before`, `marked` and `after`, each cut to a length that can be read.
Fields marked_view(const MarkedLine& line);

// A link to a student's page in a folder of the results.
std::string link_to(std::string_view folder, std::string_view student);

enum class Page { index, student };

std::string render(Page page, Fields fields);

} // namespace rehearse
