#pragma once

#include "process/session.hpp"
#include "recording/recording.hpp"
#include "transcript/case.hpp"

#include <optional>

namespace rehearse {

// Starts the player and lets it answer each turn, in the JSON lines of docs/random-programs.md.
// Returns its verdict, if it gives one. Throws Error if it crashes or talks nonsense.
std::optional<PlayerVerdict> let_player_play(const Command& player, Session& session);

} // namespace rehearse
