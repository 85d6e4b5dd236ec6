#include "suite/references.hpp"

#include "replay/replay.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rehearse {
namespace {

// A case's tight limits are for the program under test. The reference may be in a slower language.
Conditions conditions_for_reference(Conditions conditions, const Words& secret_args) {
  append(conditions.args, secret_args);
  const Limits usual;
  Limits& limits = conditions.limits;
  limits.time = std::max(limits.time, usual.time);
  limits.wall = std::max(limits.wall, usual.wall);
  limits.memory = std::max(limits.memory, usual.memory);
  limits.output = std::max(limits.output, usual.output);
  limits.processes = std::max(limits.processes, usual.processes);
  return conditions;
}

std::string key_of(const Command& program, const Conditions& conditions,
                   std::span<const Typed> inputs) {
  std::string key;
  const auto add = [&key](char tag, std::string_view text) {
    key += fmt::format("{}{}:{}", tag, text.size(), text);
  };
  add('d', program.directory.native());
  for (const std::string& word : program.words) {
    add('w', word);
  }
  for (const std::string& argument : conditions.args) {
    add('a', argument);
  }
  for (const auto& [name, value] : conditions.env) {
    add('n', name);
    add('v', value);
  }
  const auto& [time, wall, memory, output, processes] = conditions.limits;
  add('l', fmt::format("{} {} {} {} {}", time.count(), wall.count(), memory, output, processes));
  add(conditions.stderr_mode == StderrMode::merge ? 'm' : 'i', "");
  add(conditions.piped_input ? 'p' : 't', conditions.piped_input.value_or(""));
  for (const Typed& typed : inputs) {
    add(static_cast<char>('A' + static_cast<int>(typed.kind)), typed.bytes);
  }
  return key;
}

} // namespace

Recording References::run(const Case& test, const Words& secret_args, const Recording& like,
                          Care care) {
  if (!test.suite->program) {
    throw Error("the case is against the reference, but no `program` is given");
  }
  const Conditions conditions =
      conditions_for_reference(conditions_of(test, like.step), secret_args);
  const std::vector<Typed> inputs = inputs_of(like);
  care = like.care == Care::legacy ? Care::legacy : care;
  std::string key = key_of(*test.suite->program, conditions, inputs) +
                    fmt::format("{} {}", like.step, static_cast<int>(care));
  {
    const std::scoped_lock lock(mutex_);
    if (const auto found = remembered_.find(key); found != remembered_.end()) {
      return found->second;
    }
  }
  Recording recording = replay(conditions, inputs, program_of(*test.suite->program), care);
  recording.step = like.step;
  const Ending::Kind end = recording.ending.kind;
  if (end == Ending::Kind::exited || end == Ending::Kind::waiting) {
    constexpr std::size_t most_bytes = 24 * megabyte;
    const std::scoped_lock lock(mutex_);
    if (remembered_bytes_ > most_bytes) {
      remembered_.clear();
      remembered_bytes_ = 0;
    }
    remembered_bytes_ += 2 * key.size() + size_in_memory(recording);
    remembered_.emplace(std::move(key), recording);
  }
  return recording;
}

} // namespace rehearse
