#include "import/guide.hpp"

#include "support/difference.hpp"
#include "support/text.hpp"

namespace rehearse {

Guide::Guide(const Recording& recording, std::size_t inputs) {
  if (recording.turns.size() <= inputs) {
    return;
  }
  std::vector<std::string_view> printed = split(recording.turns.back().output, '\n');
  waits_ = recording.ending.kind == Ending::Kind::waiting;
  if (waits_ && !trim(printed.back()).empty()) {
    prompt_ = printed.back();
    printed.pop_back();
  }
  std::erase_if(printed, [](std::string_view line) { return trim(line).empty(); });
  lines_.assign(printed.begin(), printed.end());
}

std::optional<std::string_view> Guide::after_prompt(std::string_view line) const {
  if (!prompt_) {
    return std::nullopt;
  }
  // Pages lose and add white space.
  for (const char byte : without_white_space(*prompt_)) {
    const std::size_t at = line.find_first_not_of(" \t");
    if (at == std::string_view::npos || line[at] != byte) {
      return std::nullopt;
    }
    line.remove_prefix(at + 1);
  }
  return trim(line);
}

bool Guide::tick_off(std::string_view line) {
  if (trim(line).empty()) {
    return false;
  }
  // A long prompt with its answer resembles many a line, so then only lines with the prompt count.
  const bool has_prompt = after_prompt(line).has_value();
  for (std::size_t index = next_; index < lines_.size(); ++index) {
    if ((!has_prompt || after_prompt(lines_[index])) && resemble(lines_[index], line)) {
      next_ = index + 1;
      return true;
    }
  }
  return false;
}

} // namespace rehearse
