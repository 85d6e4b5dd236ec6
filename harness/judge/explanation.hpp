#pragma once

#include "judge/verdict.hpp"

#include <string>
#include <string_view>

namespace rehearse {

// Put around the parts of two lines that differ.
struct Highlight {
  std::string_view expected;
  std::string_view actual;
  std::string_view end;
};

// A verdict in words for a first-year student: a few kilobytes at most, in whole lines, and with
// nothing of the program's left that a terminal would act on. Empty for a plain pass.
std::string explain(const Verdict& verdict, const Highlight& highlight = {});

// One line for it: the reason, or else what was expected and what was printed.
std::string summarize(const Verdict& verdict);

// "3 4" in quotes, <key w> or <end of input>.
std::string describe(const Typed& typed);

} // namespace rehearse
