#pragma once

#include "language/command.hpp"
#include "transcript/template.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace rehearse {

// The `play` key: how `rehearse play` presents a suite's program. It never affects a verdict.
struct PlaySettings {
  struct Paint {
    // A whole line.
    Template lines;
    // From one character to the parameters of a terminal's colour sequence, such as "1;33".
    std::map<std::string, std::string> colors;
  };

  // One line, for the list of games.
  std::string about;
  std::string rules;
  // In place of the suite's own.
  std::optional<Command> program;
  // Used when none are given, in place of the suite's own. Each is a choice; see choice.hpp.
  std::optional<Words> args;
  // From the bytes of a key to the line that it types.
  std::map<std::string, std::string> keys;
  // If present, `keys` work only after a turn with this in one of its lines.
  std::optional<Template> keys_after;
  std::vector<Paint> paint;
};

} // namespace rehearse
