#include "grading/build/build.hpp"

#include "grading/build/entry.hpp"
#include "process/session.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <map>

namespace rehearse {
namespace {

using namespace std::chrono_literals;
using Kind = Ending::Kind;

constexpr Limits build_limits{
    .time = 60s, .wall = 180s, .memory = 2 * gigabyte, .output = 8 * megabyte};
constexpr std::size_t most_log = 16 * kilobyte;

std::string shortened(std::string_view output) {
  if (output.size() <= most_log) {
    return std::string(output);
  }
  return fmt::format("{}\n[...]\n{}", head(output, most_log * 3 / 4), tail(output, most_log / 4));
}

std::string describe_failure(const Ending& ending) {
  switch (ending.kind) {
  case Kind::exited:
    return ending.number == 0 ? "" : "The build failed.";
  case Kind::time_limit:
  case Kind::wall_limit:
    return "The build took too long.";
  case Kind::memory_limit:
    return "The build used too much memory or disk.";
  case Kind::process_limit:
    return "The build started too many processes.";
  case Kind::output_limit:
    return "The build printed too much.";
  case Kind::fault:
    throw Error(ending.reason);
  default:
    return "The build crashed.";
  }
}

// Behind make or a shell, a missing compiler looks like any other failed build. A student's
// misspelt command is not one of these names, and stays the student's.
void blame_missing_tools(const std::string& output, const BuildPlan& plan, const Sandbox& sandbox) {
  static const RE2 complaint(
      R"((?m)([\w+.-]+): (?:(?:[Cc]ommand )?not found|No such file or directory)$)");
  static const RE2 compiler(
      R"((?:cc|c\+\+|gcc|g\+\+|clang|clang\+\+|gfortran|as|ld|ar|nasm|make|cmake)"
      R"(|javac|jar|java|mvn|gradle|ant|python|python3|rustc|cargo|go|ghc)(?:-\d+)?)");
  if (contains(output, "cannot execute") && contains(output, "cc1")) {
    throw Error("the compiler is only partly installed: " + std::string(trim(head(output, 300))));
  }
  const std::string command = " " + replace_all(join(plan.build, " "), "\n", " ") + " ";
  re2::StringPiece rest(output);
  for (std::string name; RE2::FindAndConsume(&rest, complaint, &name);) {
    const bool suite_runs_it =
        contains(command, " " + name + " ") && contains(output, name + ": not found");
    if ((RE2::FullMatch(name, compiler) || suite_runs_it) && !sandbox.find_tool(name)) {
      throw Error(name + " is not installed");
    }
  }
}

// For each file, whether it is executable.
using Contents = std::map<std::string, bool>;

// Nothing if a build has tampered with the bundle.
std::optional<Contents> contents_of(const MemoryFile& bundle) {
  std::optional<Contents> contents;
  bundle.inspect([&](std::string_view bytes) {
    if (const auto files = list_bundle(bytes)) {
      contents.emplace();
      for (const BundledFile& file : *files) {
        contents->emplace(file.path, file.executable);
      }
    }
  });
  return contents;
}

// Adds to `java -cp PATH CLASS` the folder where the build has put that class.
std::vector<std::string> locate_class(std::vector<std::string> run, const Contents& after) {
  const std::string main = replace_all(run.back(), ".", "/") + ".class";
  for (const auto& [path, executable] : after) {
    if (path == main || path.ends_with("/" + main)) {
      run[2].insert(0, fmt::format("./{}:", path.substr(0, path.size() - main.size())));
      return run;
    }
  }
  return {};
}

std::vector<std::string> find_program(const BuildPlan& plan, const Contents& before,
                                      const Contents& after) {
  const std::string runtime = plan.run.empty() ? "" : plan.run.front();
  if (runtime == "java") {
    return locate_class(plan.run, after);
  }
  std::vector<std::string> made;
  for (const auto& [path, executable] : after) {
    const bool was_executable = before.contains(path) && before.at(path);
    if (executable && !was_executable && !is_shared_library(path) &&
        !contains(path, "CMakeFiles/")) {
      made.push_back(path);
    }
  }
  if (made.empty()) {
    return runtime == "python3" ? plan.run : std::vector<std::string>{};
  }
  const auto rank = [&](const std::string& path) {
    const std::vector<std::string>& names = plan.likely_names;
    return std::tuple(names.end() - std::ranges::find(names, stem_of(path)), !looks_set_aside(path),
                      -std::ranges::count(path, '/'));
  };
  return {"./" + std::ranges::max(made, {}, rank)};
}

void execute(Build& build, const BuildPlan& plan, const MemoryFile& files, const Sandbox& sandbox) {
  const auto products = std::make_shared<const MemoryFile>();
  Session session(sandbox.enclose(
      {.command = plan.build, .limits = build_limits, .piped_input = ""}, files, products.get()));
  session.advance();
  const Recording recording = session.finish();
  const std::string output = shortened(recording.turns.back().output);
  build.log = fmt::format("$ {}\n{}", shell_quote(plan.build), output);
  build.failure = describe_failure(recording.ending);
  build.timed_out =
      recording.ending.kind == Kind::time_limit || recording.ending.kind == Kind::wall_limit;
  if (!build.failure.empty()) {
    blame_missing_tools(output, plan, sandbox);
    return;
  }
  products->seal();
  build.products = products;
}

// Settles what to run, and returns why there is nothing if that is so.
std::string choose_run(Build& build, const BuildPlan& plan, const MemoryFile& files) {
  const std::optional<Contents> after = contents_of(*build.products);
  if (!after) {
    return "The build damaged its own files.";
  }
  if (plan.look_for_program) {
    build.run = find_program(plan, contents_of(files).value(), *after);
    build.log +=
        build.run.empty() ? "" : fmt::format("The program is {}\n", shell_quote(build.run));
    return build.run.empty() ? "The build made no program." : "";
  }
  if (build.run.empty()) {
    return plan.build.empty() ? "There is no Java, C, C++ or Python source among the files."
                              : "No class has a `public static void main(String[] args)`.";
  }
  const std::string& first = build.run.front();
  const bool is_missing = first.starts_with("./") && !after->contains(first.substr(2));
  return is_missing ? fmt::format("There is no {} to run.", first) : "";
}

} // namespace

std::string toolchain_stamp() {
  std::vector<std::filesystem::path> folders = search_folders();
  folders.insert(folders.end(), {"/usr/include", "/usr/local/include", "/etc/alternatives"});
  std::string stamp;
  std::error_code ignored;
  for (const std::filesystem::path& folder : folders) {
    const auto changed = std::filesystem::last_write_time(folder, ignored);
    stamp += fmt::format("{} {}\n", folder.string(), changed.time_since_epoch().count());
  }
  return stamp;
}

std::shared_ptr<const MemoryFile> bundle_files(const Files& files) {
  std::string bundle;
  for (const auto& [path, file] : files) {
    add_to_bundle(bundle, {path, file.contents, file.executable});
  }
  return std::make_shared<const MemoryFile>(bundle);
}

Build run_build(const BuildPlan& plan, const std::shared_ptr<const MemoryFile>& files,
                const Sandbox& sandbox) {
  Build build{.run = plan.run, .products = files};
  if (!plan.build.empty()) {
    execute(build, plan, *files, sandbox);
  }
  if (build.failure.empty()) {
    build.failure = choose_run(build, plan, *files);
  }
  if (!build.failure.empty()) {
    build.products = nullptr;
  }
  return build;
}

} // namespace rehearse
