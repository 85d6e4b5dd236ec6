#pragma once

#include "process/channel.hpp"
#include "process/child.hpp"

#include <string>
#include <string_view>

namespace rehearse {

// A helper program on pipes that answers each line with a line.
class Coprocess {
public:
  // Of the launch's limits, `wall` and `output` apply to each answer. Throws StartError.
  explicit Coprocess(Launch launch);

  // Both are without their newline. Throws Error, which says what the program did in its place.
  std::string ask(std::string_view line);

private:
  [[noreturn]] void fail(std::string_view what_happened);

  Launch launch_;
  Channel channel_;
  Child child_;
  std::string received_;
  std::string errors_;
};

} // namespace rehearse
