#include "report/pages/view.hpp"

#include "report/class/formats.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

#include <cctype>

namespace rehearse {
namespace {

constexpr const char* index_template =
#include "embedded/index.html"
    ;
constexpr const char* student_template =
#include "embedded/student.html"
    ;
constexpr const char* style =
#include "embedded/pages.css"
    ;
constexpr const char* script =
#include "embedded/tables.js"
    ;

constexpr std::size_t longest_part = 300;

} // namespace

View text_view(std::string_view text) {
  return text.empty() ? View(false) : View(visible(text));
}

View lines_view(std::string_view text) {
  return text.empty() ? View(false) : View(visible_lines(text));
}

View number_view(double number) {
  return format_number(number);
}

View count_view(std::size_t count, std::string_view noun) {
  return count > 0 ? View(count_of(count, noun)) : View(false);
}

Fields marked_view(const MarkedLine& line) {
  return {{"before", end_of(line.before, longest_part)},
          {"marked", start_of(line.marked, longest_part)},
          {"after", start_of(line.after, longest_part)}};
}

std::string link_to(std::string_view folder, std::string_view student) {
  std::string link = fmt::format("{}/", folder);
  for (const char byte : file_stem_for(student)) {
    const auto code = static_cast<unsigned char>(byte);
    link += std::isalnum(code) != 0 ? std::string(1, byte) : fmt::format("%{:02X}", code);
  }
  return link + ".html";
}

std::string render(Page page, Fields fields) {
  // In each page, so that one can be sent on its own.
  fields.insert({{"style", style}, {"script", script}});
  kainjow::mustache::mustache layout(page == Page::index ? index_template : student_template);
  std::string html = layout.render(View(fields));
  if (!layout.is_valid()) {
    throw Error("a page's template is broken: " + layout.error_message());
  }
  return html;
}

} // namespace rehearse
