#include "replay/program.hpp"

#include "replay/bundled.hpp"

namespace rehearse {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> with_bundled_path(std::vector<std::string> words) {
  if (const auto path = words.empty() ? std::nullopt : bundled_program(words.front())) {
    words.front() = *path;
  }
  return words;
}

std::vector<std::string> resolve(const Command& command) {
  std::vector<std::string> words = command.words;
  std::error_code ignored;
  if (!words.empty() && fs::is_regular_file(command.directory / words.front(), ignored)) {
    words.front() = command.directory / words.front();
  }
  return with_bundled_path(std::move(words));
}

} // namespace

CommandProgram::CommandProgram(std::vector<std::string> words)
    : words_(with_bundled_path(std::move(words))) {}

CommandProgram::CommandProgram(const Command& command)
    : words_(resolve(command)), directory_(command.directory) {}

Launch CommandProgram::launch(const Conditions& conditions) const {
  Launch made = launch_for(words_, conditions, standard_environment());
  made.directory = directory_;
  return made;
}

Recording CommandProgram::run(const Conditions& conditions, const Drive& drive) const {
  Session session(launch(conditions));
  drive(session);
  return session.finish();
}

Launch launch_for(std::vector<std::string> command, const Conditions& conditions,
                  Environment environment) {
  command.insert(command.end(), conditions.args.begin(), conditions.args.end());
  for (const auto& [name, value] : conditions.env) {
    environment[name] = value;
  }
  return {.command = std::move(command),
          .environment = std::move(environment),
          .limits = conditions.limits,
          .stderr_mode = conditions.stderr_mode,
          .piped_input = conditions.piped_input};
}

} // namespace rehearse
