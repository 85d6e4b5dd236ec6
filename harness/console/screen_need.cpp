#include "console/screen_need.hpp"

#include "support/unicode.hpp"

#include <re2/re2.h>

namespace rehearse {

bool moves_cursor(std::string_view output) {
  static const RE2 move(
      R"(\x1B(?:\[[0-9;]*[A-HJdf]|\[\?(?:47|104[79])h|[8Mc])|[^\n\r]\r[^\n\r]|\x08)", RE2::Latin1);
  return RE2::PartialMatch({output.data(), output.size()}, move);
}

bool refused_terminal(const Recording& recording) {
  static const RE2 complaint(R"(\bTERM\b|(?i:\bterminal\b|\bdumb\b|curses))", RE2::Latin1);
  constexpr std::size_t last_words = 1000;
  const std::string said = std::string(tail(recording.turns.back().output, last_words)) +
                           std::string(tail(recording.ignored_stderr, last_words));
  return recording.ending.kind == Ending::Kind::exited && recording.ending.number != 0 &&
         RE2::PartialMatch(said, complaint);
}

} // namespace rehearse
