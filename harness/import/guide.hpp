#pragma once

#include "recording/recording.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace rehearse {

// What the reference prints in one turn, ticked off as a pasted example goes through it.
class Guide {
public:
  // For the turn after `inputs` lines. If the run ended sooner, it prints nothing and does not
  // wait.
  Guide(const Recording& recording, std::size_t inputs);

  bool waits() const { return waits_; }
  // Absent unless it waits after an unfinished line that is not blank.
  const std::optional<std::string>& prompt() const { return prompt_; }
  // What follows the prompt in a line that starts with it, white space aside.
  std::optional<std::string_view> after_prompt(std::string_view line) const;

  // Ticks off the lines up to the first that resembles this one. False if none does.
  bool tick_off(std::string_view line);
  bool has_lines_left() const { return next_ < lines_.size(); }
  // Ticks off the next line, and gives it. There must be one.
  const std::string& skip_line() { return lines_.at(next_++); }

private:
  // Whole lines, without the blank ones.
  Words lines_;
  std::size_t next_ = 0;
  std::optional<std::string> prompt_;
  bool waits_ = false;
};

} // namespace rehearse
