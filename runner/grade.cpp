#include "grade.hpp"

#include "report/class/pace.hpp"
#include "report/class/reports.hpp"
#include "suite/parallel.hpp"
#include "support/unicode.hpp"

#include <fmt/core.h>

#include <limits>
#include <memory>

#include <unistd.h>

namespace rehearse {
namespace {

constexpr const char* examples =
    R"(SUBMISSIONS holds a folder or an archive for each student, or is the download of Canvas, Moodle,
Blackboard or Gradescope. Grading into the same folder again runs only what has changed.

Examples:
  rehearse grade transcripts/pacman games/pacman/submissions --out marks
  rehearse grade suite submissions.zip --out marks -j 8

Exit status: 0 if all that was handed in was graded, whatever the marks; otherwise 2.)";

struct Arguments {
  ClassRequest request{.options = {.jobs = default_jobs()}};
  SandboxArguments sandbox;
};

Status grade(const Arguments& arguments) {
  ProgressLine progress;
  ClassRequest request = arguments.request;
  request.sandbox = arguments.sandbox.options();
  request.options.progress = progress_shown_on(progress);
  const ClassSummary summary = write_class_reports(grade_class(request));
  progress.clear();
  print(summary_text(summary));
  print(fmt::format("The marks and feedback are in {}; start at {}\n",
                    visible(request.out.native()), visible((request.out / "index.html").native())));
  return summary.count(Standing::not_graded) > 0 ? Status::trouble : Status::ok;
}

} // namespace

SandboxOptions SandboxArguments::options() const {
  if (user != 0 && (!no_sandbox || geteuid() != 0 || user >= std::numeric_limits<uid_t>::max())) {
    throw Error("--user takes a user's number, goes with --no-sandbox, and needs root");
  }
  return {.isolated = !no_sandbox, .mounted = mounts, .user = static_cast<uid_t>(user)};
}

Subcommand with_sandbox_arguments(Subcommand subcommand, SandboxArguments& given) {
  subcommand.arguments.push_back({"--mount", &given.mounts,
                                  "Show the sandbox a folder, such as a JDK; may be repeated",
                                  "DIR"});
  subcommand.arguments.push_back(
      {"--no-sandbox", &given.no_sandbox, "Build and run submissions with all your own rights"});
  subcommand.arguments.push_back({"--user", &given.user,
                                  "With --no-sandbox, as root: with this user's rights instead",
                                  "UID"});
  return subcommand;
}

std::function<void(const GradingProgress&)> progress_shown_on(ProgressLine& line) {
  return [&line, pace = Pace()](const GradingProgress& progress) mutable {
    if (const auto text = pace.line_for(progress, std::chrono::steady_clock::now())) {
      line.show(*text);
    }
  };
}

Subcommand grade_subcommand() {
  const auto given = std::make_shared<Arguments>();
  ClassRequest& request = given->request;
  return with_sandbox_arguments(
      {.name = "grade",
       .summary = "Build, run and mark a class's submissions",
       .examples = examples,
       .arguments = {{"SUITE", &request.suite, "A folder of cases", "", true},
                     {"SUBMISSIONS", &request.submissions, "A folder or an archive", "", true},
                     {"-o,--out", &request.out, "The results folder", "DIR", true},
                     {"-j,--jobs", &request.options.jobs,
                      "Programs to run at once (default: one a processor)", "N"}},
       .execute =
           [given](const Invocation&) {
             return grade(*given);
           }},
      given->sandbox);
}

} // namespace rehearse
