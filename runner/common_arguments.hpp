#pragma once

#include "console/console.hpp"
#include "subcommand.hpp"

// Options that several subcommands have. `given` must outlive them.
namespace rehearse {

inline std::vector<Subcommand::Argument> chance_arguments(ChanceOptions& given) {
  return {{"--seed", &given.seed, "Draw the program's chance from this, as the key does", "N"},
          {"--clock", &given.clock, "Start its clock here, in UTC: '2026-03-01 09:00:00'", "TIME"}};
}

inline std::vector<Subcommand::Argument> screen_arguments(ScreenOptions& given) {
  return {{"--screen", &given.always, "Give the program a terminal like a person's"},
          {"--no-screen", &given.never, "Keep the plain terminal, even if the program draws"}};
}

} // namespace rehearse
