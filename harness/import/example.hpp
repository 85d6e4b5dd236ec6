#pragma once

#include "recording/recording.hpp"

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rehearse {

// A console example from an assignment, in which output and typed text run together, told apart.
struct Example {
  // A place where we had to guess.
  struct Doubt {
    // Counts from 1.
    std::size_t line = 0;
    std::string message;
  };

  // The output is the example's own, whatever the reference prints.
  std::vector<RecordedTurn> turns;
  // It stops at a prompt.
  bool ends_waiting = false;
  // The reference still waits for input where the example stops.
  bool reference_waits = false;
  std::vector<Doubt> doubts;
};

// Runs the reference from its start on these lines.
using RunOnLines = std::function<Recording(std::span<const Typed> lines)>;

// Typed text is what follows a prompt. If `reference` is given, its turns say what the prompts are,
// and which lines only look like one. `text` has LF line endings.
Example split_example(std::string_view text, std::span<const std::string> prompts,
                      const RunOnLines& reference);

// As a shell splits them at spaces, quotes and backslashes. Nothing is expanded.
Words shell_words(std::string_view line);

// The words of a shell command, such as "$ java Game 3", with which the example starts, unless
// "$" is one of the prompts.
Words command_in_example(std::string_view text, std::span<const std::string> prompts);

} // namespace rehearse
