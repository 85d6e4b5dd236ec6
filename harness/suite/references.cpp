#include "suite/references.hpp"

#include "replay/replay.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace rehearse {
namespace {

// A case's tight limits are for the program under test. The reference may be in a slower language.
Conditions conditions_for_reference(const Case& test, const std::vector<std::string>& secret_args) {
  Conditions conditions = conditions_of(test);
  conditions.args.insert(conditions.args.end(), secret_args.begin(), secret_args.end());
  const Limits usual;
  Limits& limits = conditions.limits;
  limits.time = std::max(limits.time, usual.time);
  limits.wall = std::max(limits.wall, usual.wall);
  limits.memory = std::max(limits.memory, usual.memory);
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
  add(conditions.stderr_mode == StderrMode::merge ? 'm' : 'i', "");
  add(conditions.piped_input ? 'p' : 't', conditions.piped_input.value_or(""));
  for (const Typed& typed : inputs) {
    add(static_cast<char>('A' + static_cast<int>(typed.kind)), typed.bytes);
  }
  return key;
}

std::size_t size_of(const Recording& recording) {
  std::size_t size = sizeof recording + recording.ignored_stderr.size();
  for (const RecordedTurn& turn : recording.turns) {
    size += sizeof turn + turn.output.capacity();
  }
  return size;
}

} // namespace

Recording References::run(const Case& test, const std::vector<std::string>& secret_args,
                          std::span<const Typed> inputs) {
  if (!test.program) {
    throw Error("the case is against the reference, but no `program` is given");
  }
  const Conditions conditions = conditions_for_reference(test, secret_args);
  std::string key = key_of(*test.program, conditions, inputs);
  {
    const std::scoped_lock lock(mutex_);
    if (const auto found = remembered_.find(key); found != remembered_.end()) {
      return found->second;
    }
  }
  Recording recording = replay(conditions, inputs, CommandProgram(*test.program));
  const Ending::Kind end = recording.ending.kind;
  if (end == Ending::Kind::exited || end == Ending::Kind::waiting) {
    constexpr std::size_t most_bytes = 24 * megabyte;
    const std::scoped_lock lock(mutex_);
    if (remembered_bytes_ > most_bytes) {
      remembered_.clear();
      remembered_bytes_ = 0;
    }
    remembered_bytes_ += 2 * key.size() + size_of(recording);
    remembered_.emplace(std::move(key), recording);
  }
  return recording;
}

} // namespace rehearse
