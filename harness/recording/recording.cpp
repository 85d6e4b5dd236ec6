#include "recording/recording.hpp"

namespace rehearse {

Conditions conditions_of(const Case& test) {
  return {.args = test.args,
          .env = test.env,
          .limits = test.limits,
          .stderr_mode = test.stderr_mode,
          .piped_input = test.piped_input,
          .player = test.player ? test.player->words : std::vector<std::string>{}};
}

} // namespace rehearse
