#include "process/program.hpp"

#include "language/language.hpp"
#include "process/bundled.hpp"
#include "process/sandbox/executable.hpp"
#include "process/spawn.hpp"
#include "support/path.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

namespace rehearse {
namespace {

// By a variable, or by an option that is given to a launcher in any way.
bool chooses_locale(const Words& command, const Environment& env) {
  static const RE2 choice(R"(\b(?:LANG|LC_[A-Z]+)=|-Duser\.(?:language|country|region)\b)",
                          RE2::Latin1);
  std::string text = join(command, " ");
  for (const auto& [name, value] : env) {
    text += fmt::format(" {}={}", name, value);
  }
  return RE2::PartialMatch(text, choice);
}

// As the preloaded library, and the sandbox's init, read them.
Environment variables_for(const Chance& chance) {
  Environment variables;
  if (chance.seed) {
    variables["REHEARSE_SEED"] = std::to_string(*chance.seed);
  }
  if (chance.clock) {
    variables["REHEARSE_CLOCK"] = std::to_string(chance.clock->count());
  }
  if (chance.skips_sleeps) {
    variables["REHEARSE_SLEEP"] = "skip";
  }
  if (chance.skipped_pids > 0) {
    variables["REHEARSE_SKIPPED_PIDS"] = std::to_string(chance.skipped_pids);
  }
  return variables;
}

} // namespace

Program program_of(Words words) {
  if (const auto path = words.empty() ? std::nullopt : bundled_program(words.front())) {
    words.front() = *path;
  }
  return {std::move(words)};
}

Program program_of(const Command& command) {
  Words words = command.words;
  if (!words.empty() && is_file(command.directory / words.front())) {
    words.front() = command.directory / words.front();
  }
  return {program_of(std::move(words)).command, command.directory};
}

Words absolute_paths_in(const Words& command, const Environment& env) {
  static const RE2 path(R"((?:^|[\s:="']|-[IL])(/[^\s:;"'*&|<>)]*))");
  std::string text = command.empty() ? "" : join(std::span(command).subspan(1), " ");
  for (const auto& [name, value] : env) {
    text += name.ends_with("PATH") && name != "PATH" ? " " + value : "";
  }
  Words paths = matches_in(text, path);
  std::erase_if(paths, [](const std::string& each) { return lies_in(each, "/dev"); });
  return paths;
}

bool is_beyond_script(const Program& program) {
  if (program.sandbox != nullptr || program.command.empty()) {
    return false;
  }
  try {
    const fs::path executable = program.directory / find_executable(launch_of(program, {}));
    std::error_code unknown;
    const fs::perms rights = fs::status(executable, unknown).permissions();
    return linking_of(executable.c_str()) != Linking::dynamic ||
           (!unknown && (rights & (fs::perms::set_uid | fs::perms::set_gid)) != fs::perms::none);
  } catch (const StartError&) {
    return false;
  }
}

Launch launch_of(const Program& program, const Conditions& conditions, Care care) {
  Launch made{.command = program.command,
              .directory = program.directory,
              .environment = conditions.env,
              .limits = conditions.limits,
              .stderr_mode = conditions.stderr_mode,
              .piped_input = conditions.piped_input,
              .care = care,
              .display = conditions.display,
              .is_scripted = conditions.chance.is_scripted()};
  add_defaults(made.environment, variables_for(conditions.chance));
  add_defaults(made.environment, made.display ? Environment{{"TERM", "xterm"}} : Environment{});
  append(made.command, conditions.args);
  const Locale locale =
      chooses_locale(program.command, conditions.env) ? Locale::own : Locale::usual;
  made.command = fit_launchers(std::move(made.command), made.limits.memory, locale);
  for (const Language* const language : languages()) {
    add_defaults(made.environment, language->facts.quieting_variables);
    add_defaults(made.environment,
                 conditions.fresh_folder ? language->facts.tidying_variables : Environment{});
  }
  if (program.sandbox == nullptr) {
    add_defaults(made.environment, standard_environment());
  }
  return made;
}

} // namespace rehearse
