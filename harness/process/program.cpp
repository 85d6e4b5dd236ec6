#include "process/program.hpp"

#include "language/language.hpp"
#include "process/bundled.hpp"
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

Launch Workspace::launch(const Conditions& conditions) const {
  Launch made{.command = program_.command,
              .directory = program_.directory,
              .environment = conditions.env,
              .limits = conditions.limits,
              .stderr_mode = conditions.stderr_mode,
              .piped_input = conditions.piped_input,
              .care = care_};
  append(made.command, conditions.args);
  const Locale locale =
      chooses_locale(program_.command, conditions.env) ? Locale::own : Locale::usual;
  made.command = fit_launchers(std::move(made.command), made.limits.memory, locale);
  for (const Language* const language : languages()) {
    const Environment& quiet = language->facts.quieting_variables;
    made.environment.insert(quiet.begin(), quiet.end());
  }
  if (program_.sandbox == nullptr) {
    add_defaults(made.environment, standard_environment());
  }
  return made;
}

Recording Workspace::run(const Conditions& conditions, const Drive& drive, bool keep_files) {
  const Sandbox* const sandbox = program_.sandbox;
  const auto kept = sandbox != nullptr && keep_files ? std::make_shared<MemoryFile>() : nullptr;
  Session session(sandbox != nullptr ? sandbox->enclose(launch(conditions), *files_, kept.get())
                                     : launch(conditions));
  drive(session);
  Recording recording = session.finish();
  recording.conditions = conditions;
  if (sandbox != nullptr) {
    recording.brought_its_files = absolute_paths_in(program_.command, conditions.env).empty();
    if (recording.ending.may_not_have_started()) {
      sandbox->blame_missing_tools(program_.command,
                                   recording.turns.back().output + recording.ignored_stderr);
    }
  }
  if (kept && recording.ending == Ending{}) {
    kept->seal();
    files_ = kept;
  }
  return recording;
}

} // namespace rehearse
