#include "recording/recording.hpp"

#include <csignal>

namespace rehearse {

bool Ending::may_be_killed() const {
  // Shells and JVMs end with this plus the signal.
  constexpr int signal_base = 128;
  const int signal = kind == Kind::exited ? number - signal_base : number;
  return (kind == Kind::exited || kind == Kind::signalled) &&
         (signal == SIGTERM || signal == SIGKILL || signal == SIGINT || signal == SIGHUP);
}

Conditions conditions_of(const Case& test, std::size_t step) {
  const Step& run = test.steps.at(step);
  return {.args = run.args,
          .env = run.env,
          .limits = test.limits,
          .stderr_mode = run.stderr_mode,
          .piped_input = run.piped_input,
          .player = test.player ? test.player->words : Words{}};
}

std::size_t size_in_memory(const Recording& recording) {
  const std::optional<std::string>& piped = recording.conditions.piped_input;
  std::size_t size = sizeof recording + recording.ignored_stderr.capacity();
  size += piped ? piped->size() : 0;
  for (const RecordedTurn& turn : recording.turns) {
    size += sizeof turn + turn.output.capacity() + turn.guessed_against.size();
    size += turn.typed ? turn.typed->bytes.size() : 0;
  }
  return size;
}

std::vector<Typed> inputs_of(const Recording& recording) {
  std::vector<Typed> inputs;
  for (const RecordedTurn& turn : recording.turns) {
    if (turn.typed) {
      inputs.push_back(*turn.typed);
    }
  }
  return inputs;
}

std::vector<Turn> turns_expecting(std::span<const RecordedTurn> turns) {
  std::vector<Turn> expecting;
  for (const RecordedTurn& turn : turns) {
    expecting.push_back({.expected = Template::literal(turn.output)});
    if (turn.typed) {
      expecting.back().input = {turn.typed->kind, Template::literal(turn.typed->bytes)};
    }
  }
  return expecting;
}

} // namespace rehearse
