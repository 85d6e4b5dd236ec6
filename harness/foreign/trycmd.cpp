// trycmd, with its [..] and its lines of three dots.

#include "foreign/compare.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace rehearse {
namespace {

constexpr std::string_view wildcard = "[..]";

// Each wildcard stops at the first place where the next piece fits, and is never tried again.
bool trycmd_line_fits(std::string_view pattern, std::string_view line) {
  for (bool is_first = true;; is_first = false) {
    const std::size_t end = pattern.find(wildcard);
    const std::string_view piece = pattern.substr(0, end);
    const std::size_t at = piece.empty() && !is_first ? line.size() : line.find(piece);
    if (at == nowhere || (is_first && at != 0)) {
      return false;
    }
    line.remove_prefix(at + piece.size());
    if (end == nowhere) {
      return line.empty();
    }
    pattern.remove_prefix(end + wildcard.size());
  }
}

// The expected text with the printed lines in place of those that fit, as far as they do.
std::string resolved_against(std::string_view expected, std::string_view printed) {
  const std::vector<std::string_view> patterns = lines_with_ends(expected);
  const std::vector<std::string_view> lines = lines_with_ends(printed);
  auto line = lines.begin();
  auto pattern = patterns.begin();
  for (; pattern != patterns.end(); ++pattern) {
    const auto fits_next = [&](std::string_view later) {
      return trycmd_line_fits(pattern[1], later);
    };
    if (*pattern != "...\n" && *pattern != "...") {
      if (line == lines.end() || (*pattern != *line && !trycmd_line_fits(*pattern, *line))) {
        break;
      }
      ++line;
    } else if (pattern + 1 == patterns.end()) {
      line = lines.end();
    } else if (const auto next = std::find_if(line, lines.end(), fits_next); next != lines.end()) {
      line = next;
    } else {
      break;
    }
  }
  const auto start_of_rest = [](std::string_view text, auto rest, auto end) {
    return rest != end ? static_cast<std::size_t>(rest->data() - text.data()) : text.size();
  };
  return std::string(printed.substr(0, start_of_rest(printed, line, lines.end())))
      .append(expected.substr(start_of_rest(expected, pattern, patterns.end())));
}

std::string with_places(std::string expected, const ForeignCheck& check) {
  const std::optional<std::string> below = check.value_of("cwd");
  expected =
      replace_all(expected, "[CWD]", std::string(check.folder) + (below ? "/" + *below : ""));
  return replace_all(replace_all(expected, "[ROOT]", check.folder), "[EXE]", "");
}

} // namespace

std::optional<Shortfall> compare_as_trycmd(const ForeignCheck& check) {
  if (check.has("binary")) {
    return check.text == check.expected()
               ? std::nullopt
               : std::optional(first_wrong_line(check.expected(), check.text));
  }
  if (!is_valid_utf8(check.text)) {
    return Shortfall{"The text has bytes that are not UTF-8."};
  }
  const std::string printed =
      replace_all(replace_all(replace_all(check.text, "\r\n", "\n"), "\r", "\n"), "\\", "/");
  const std::string expected = resolved_against(with_places(check.expected(), check), printed);
  return expected == printed ? std::nullopt : std::optional(first_wrong_line(expected, printed));
}

} // namespace rehearse
