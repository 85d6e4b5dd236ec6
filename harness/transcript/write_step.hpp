#pragma once

// For write.cpp.

#include "transcript/case.hpp"

namespace rehearse {

struct WrittenSteps {
  std::string start; // the keys that say how it starts, which stand beside `program`
  std::string rest;
};

// The keys of its one step, or else `steps`. `inherited` is what the folder's suites give.
WrittenSteps write_steps(const Case& test, const Step& inherited);

// "key: value". A value that starts with a newline stands below its key.
std::string entry(std::string_view key, std::string_view value);
std::string line_of(const Template& text);

using Texts = std::map<std::string, std::string>;
// The value of a map that merges key by key.
std::string changed_texts(const Texts& texts, const Texts& inherited, bool as_snippets);

} // namespace rehearse
