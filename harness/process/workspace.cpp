#include "process/workspace.hpp"

#include "language/language.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace rehearse {
namespace {

// A command's files are one level down, so that rehearse's own do not show among them.
constexpr std::string_view command_directory = "case";
constexpr std::string_view report_name = "sanitizer-report";

std::optional<fs::perms> permissions_on_host(const fs::path& path) {
  return is_file(path) ? std::optional(fs::status(path).permissions()) : std::nullopt;
}

// For a launcher that finds its code in the current directory, as `python3 -m` does.
void add_to_search_paths(Environment& variables, const fs::path& directory) {
  for (const std::string& name : of_all_languages(&LanguageFacts::search_path_variables)) {
    std::string& paths = variables[name];
    paths.insert(0, directory.string() + (paths.empty() ? "" : ":"));
  }
}

// GCC's AddressSanitizer minds a library before its own, if the program sets options for itself.
Launch with_leave_to_preload(Launch launch) {
  if (launch.is_scripted) {
    launch.environment["ASAN_OPTIONS"].insert(0, "verify_asan_link_order=0:");
  }
  return launch;
}

Recording run_launch(const Launch& launch, const Conditions& conditions,
                     const Workspace::Drive& drive) {
  Session session(launch);
  drive(session);
  Recording recording = session.finish();
  recording.conditions = conditions;
  return recording;
}

// Of several processes' reports, bad memory outranks a leak.
std::optional<MemoryFault> fault_in(const Words& reports, const Folder& folder) {
  const auto is_source = [&](const std::string& path) {
    return folder.find(path).has_value();
  };
  std::optional<MemoryFault> worst;
  for (const std::string& report : reports) {
    if (std::optional<MemoryFault> fault = read_sanitizer_report(report, is_source);
        fault && (!worst || worst->is_leak)) {
      worst = std::move(fault);
    }
  }
  return worst;
}

} // namespace

Recording Workspace::run(const Conditions& conditions, const Drive& drive, bool keep_files) {
  if (!is_submission() && !conditions.fresh_folder) {
    return run_launch(with_leave_to_preload(launch_of(program_, conditions, care_)), conditions,
                      drive);
  }
  open();
  const Launch inner = with_leave_to_preload(prepare(conditions));
  const bool looks_back =
      !conditions.collected.empty() || conditions.collects_all || program_.is_sanitized;
  const auto after = keep_files || looks_back ? std::make_shared<MemoryFile>() : nullptr;
  Recording recording = run_launch(
      sandbox().enclose(inner, *folder_->bundle(), after.get(), place_), conditions, drive);
  recording.folder = conditions.fresh_folder ? directory().string() : "";
  recording.brought_its_files =
      is_submission() && absolute_paths_in(program_.command, conditions.env).empty();
  if (is_submission() && recording.ending.may_not_have_started()) {
    sandbox().blame_missing_tools(conditions.shell.empty() ? program_.command
                                                           : Words{conditions.shell},
                                  recording.turns.back().output + recording.ignored_stderr);
  }
  if (after && recording.ending.is_within_limits()) {
    after->seal();
    look_back(conditions, *after, recording);
    if (keep_files) {
      folder_->keep(after);
    }
  }
  return recording;
}

void Workspace::open() {
  if (folder_) {
    return;
  }
  if (is_submission()) {
    folder_.emplace(program_.files, program_.directory);
  } else {
    own_sandbox_ = std::make_unique<Sandbox>(SandboxOptions{.isolated = false});
    folder_.emplace(std::make_shared<const MemoryFile>(""), command_directory);
  }
  place_ = sandbox().new_place();
  place_.carries_times = true;
}

fs::path Workspace::directory() const {
  return whole_path(place_.folder / (is_submission() ? program_.directory : command_directory));
}

Launch Workspace::launch_from_anywhere(const Conditions& conditions) const {
  const fs::path home = is_submission()
                            ? directory()
                            : whole_path(program_.directory.empty() ? "." : program_.directory);
  const auto find = [&](const std::string& word) {
    return is_submission() ? folder_->find(word) : permissions_on_host(home / word);
  };
  Program moved{.command = started_from_anywhere(program_.command, home, find),
                .sandbox = program_.sandbox};
  Launch launch = launch_of(moved, conditions, care_);
  if (moved.command == program_.command && is_launcher(moved.command.front())) {
    add_to_search_paths(launch.environment, home);
  }
  return launch;
}

std::string Workspace::starting_script(const Conditions& conditions) const {
  if (program_.command.empty()) {
    return "#!/bin/sh\necho 'There is no program for $PROGRAM to start.' >&2\nexit 127\n";
  }
  const Launch launch = launch_from_anywhere({.env = conditions.env, .limits = conditions.limits});
  std::string script = "#!/bin/sh\n";
  for (const std::string& name : of_all_languages(&LanguageFacts::search_path_variables)) {
    if (const auto value = launch.environment.find(name); value != launch.environment.end()) {
      script += fmt::format("export {}={}\n", name, portable_shell_word(value->second));
    }
  }
  const Words words =
      mapped(fit_to_memory(launch.command, conditions.limits.memory), portable_shell_word);
  return script + fmt::format("exec {} \"$@\"\n", join(words, " "));
}

// Lays out the folder, and gives what to start in it.
Launch Workspace::prepare(const Conditions& conditions) {
  Files own;
  Launch launch;
  if (!conditions.shell.empty()) {
    launch =
        launch_of({.command = {"sh", "-c", conditions.shell, "sh"}, .sandbox = program_.sandbox},
                  conditions, care_);
    launch.environment["PROGRAM"] = own_path("program");
    own["program"] = {starting_script(conditions), true};
  } else if (program_.command.empty()) {
    throw StartError("there is no program to start");
  } else {
    launch =
        is_submission() ? launch_of(program_, conditions, care_) : launch_from_anywhere(conditions);
  }
  launch.directory = is_submission() ? program_.directory : command_directory;
  if (!is_submission() && !conditions.env.contains("HOME")) {
    launch.environment["HOME"] = directory();
  }
  if (program_.is_sanitized) {
    sanitize(launch, conditions, own);
  }
  if (conditions.fresh_folder || !own.empty()) {
    Words cleared = conditions.cleared;
    std::erase_if(cleared, [&](const std::string& path) {
      return is_among(path, program_.overlay) || is_code(path) ||
             is_among("./" + path, program_.command);
    });
    folder_->prepare(cleared, files_to_lay(conditions), own);
  }
  return launch;
}

GivenFiles Workspace::files_to_lay(const Conditions& conditions) const {
  GivenFiles given = conditions.files ? *conditions.files : GivenFiles{};
  if (is_submission()) {
    given.merge(folder_->in_place_of_copies(given));
    given.merge(folder_->sources_for(given, conditions.shell));
  }
  return given;
}

void Workspace::sanitize(Launch& launch, const Conditions& conditions, Files& own) const {
  const auto [path, is_new] = launch.environment.emplace("PATH", sandbox().search_path());
  for (auto& [name, script] : sanitizing_compilers(directory(), path->second)) {
    own["bin/" + name] = std::move(script);
  }
  path->second.insert(0, own_path("bin").string() + ":");
  const Sanitizing purpose = conditions.memcheck ? Sanitizing::memcheck : Sanitizing::explain_crash;
  add_defaults(launch.environment, sanitizer_variables(purpose, own_path(report_name)));
  // The sanitizer's own needs must not count against the program. The shell also finds our
  // compilers.
  constexpr int slower = 3;
  launch.limits.time *= slower;
  launch.limits.wall *= slower;
  launch.limits.memory = slower * launch.limits.memory + 256 * megabyte;
  launch.limits.processes += 2;
  launch.command.insert(launch.command.begin(),
                        {"sh", "-c", R"(ulimit -s 32768 2>/dev/null; exec "$@")", "sh"});
}

void Workspace::look_back(const Conditions& conditions, const MemoryFile& after,
                          Recording& recording) const {
  recording.files = folder_->collect(after, conditions);
  if (program_.is_sanitized) {
    recording.was_sanitized = true;
    recording.memory_fault = fault_in(Folder::own_files(after, report_name), *folder_);
  }
}

} // namespace rehearse
