#pragma once

// For tests only.

#include "transcript/load.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <functional>
#include <sstream>
#include <string>

namespace rehearse {

inline Case parse(const std::string& text) {
  return parse_case(text, "/none/a.yaml");
}

// Checks a RapidCheck property on the same values at every run.
inline void for_all_seeded(const std::function<void()>& property, int runs = 500) {
  rc::detail::TestParams parameters;
  parameters.seed = 1;
  parameters.maxSuccess = runs;
  const rc::detail::TestResult result =
      rc::detail::checkTestable([&] { property(); }, rc::detail::TestMetadata{}, parameters);
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << message.str();
}

// Any bytes, but mostly those that mean something to YAML, to templates or to a terminal.
inline rc::Gen<std::string> awkward_text() {
  static const Words fragments{
      " ",  "  ",   "\n",      "\n",   "\n\n",   "\t",     "\r",     "\r\n",  "{",    "{{",
      "}}", "}",    "#",       " #",   ": ",     ":",      "- ",     "-",     "'",    "\"",
      "\\", "|",    ">",       "&",    "*",      "!",      "%",      "@",     "`",    "[",
      "]",  ",",    "?",       "~",    "null",   "---",    "...",    "a",     "word", "010",
      "é",  "\xE0", "\x1B[1m", "\x04", "\u0085", "\u2028", "\uFEFF", "\u00A0"};
  return rc::gen::exec([] {
    std::string text;
    for (int count = *rc::gen::inRange(0, 14); count > 0; --count) {
      const auto pick =
          *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, fragments.size() + 3));
      text +=
          pick < fragments.size()
              ? fragments[pick]
              : std::string(1, static_cast<char>(*rc::gen::resize(100, rc::gen::inRange(0, 256))));
    }
    return text;
  });
}

} // namespace rehearse
