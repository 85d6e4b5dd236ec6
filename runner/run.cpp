#include "authoring/messages.hpp"
#include "authoring/play.hpp"
#include "authoring/update.hpp"
#include "console.hpp"
#include "grade.hpp"
#include "grading/marking.hpp"
#include "report/destination.hpp"
#include "report/terminal.hpp"
#include "subcommand.hpp"
#include "suite/parallel.hpp"
#include "suite/run_suite.hpp"
#include "suite/shard.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/core.h>

#include <memory>

namespace rehearse {
namespace {

constexpr const char* examples =
    R"(A command after -- stands in for the suite's program, and runs in this directory.

Examples:
  rehearse run transcripts --exact
  rehearse run transcripts/treasure -- java Game
  rehearse run transcripts/pacman --filter menu -- python3 pacman.py
  rehearse run transcripts/pacman --submission games/pacman/submissions/java
  rehearse run tests --report junit=results.xml --report json=results.json)";

struct Arguments {
  std::vector<std::filesystem::path> paths;
  std::size_t jobs = default_jobs();
  bool exact = false;
  bool all = false;
  bool update = false;
  std::string filter;
  std::optional<std::string> shard;
  std::vector<std::string> reports;
  std::filesystem::path submission;
  SandboxArguments sandbox;
};

std::vector<Case> cases_for(const Arguments& arguments) {
  return cases_of(arguments.shard ? parse_shard(*arguments.shard) : Shard{},
                  select_cases(arguments.paths, arguments.filter, arguments.jobs));
}

// Our own words, and then the command that the user gave, if any.
std::string command_line_of(std::vector<std::string> words, const Invocation& invocation) {
  if (!invocation.command.empty()) {
    words.emplace_back("--");
    words.insert(words.end(), invocation.command.begin(), invocation.command.end());
  }
  return shell_quote(words);
}

std::string command_to_reproduce(const Case& test, const Arguments& arguments,
                                 const Invocation& invocation) {
  std::vector<std::string> words{invocation.self, "run", test.file};
  if (arguments.exact) {
    words.emplace_back("--exact");
  }
  if (arguments.all) {
    words.emplace_back("--all");
  }
  if (!arguments.submission.empty()) {
    words.insert(words.end(), {"--submission", arguments.submission});
  }
  for (const std::filesystem::path& folder : arguments.sandbox.mounts) {
    words.insert(words.end(), {"--mount", folder});
  }
  if (arguments.sandbox.no_sandbox) {
    words.emplace_back("--no-sandbox");
  }
  if (arguments.sandbox.user != 0) {
    words.insert(words.end(), {"--user", std::to_string(arguments.sandbox.user)});
  }
  return command_line_of(std::move(words), invocation);
}

std::string command_to_take_over(const Case& test, std::size_t turn, const Invocation& invocation) {
  return command_line_of({invocation.self, "play", test.file, "--until", std::to_string(turn)},
                         invocation);
}

Status status_of(const Totals& totals) {
  if (totals.errors > 0) {
    return Status::trouble;
  }
  return totals.failed > 0 ? Status::failed : Status::ok;
}

Strictness strictness_of(const Arguments& arguments) {
  return arguments.exact ? Strictness::exact : Strictness::tolerant;
}

// Keeps a platform's report true while a submission runs, in case we are stopped.
auto results_so_far(std::span<const Case> cases, const Destinations& destinations) {
  std::vector<CaseResult> results;
  for (const Case& test : cases) {
    results.push_back(
        result_of(test, {.outcome = test.graded ? Outcome::time_limit : Outcome::skipped,
                         .reason = "The time for grading ran out before this case was done."}));
  }
  return [results, &destinations](std::size_t index, const CaseResult& result,
                                  const std::vector<Violation>& violations) mutable {
    results[index] = result;
    if (destinations.keeps_any_current()) {
      std::vector<CaseResult> charged = results;
      add_penalties(charged, violations);
      destinations.write_so_far(charged);
    }
  };
}

Status run_submission(const Arguments& arguments, const Invocation& invocation) {
  if (!invocation.command.empty() || arguments.update) {
    throw Error("--submission goes neither with a command after -- nor with --update");
  }
  const Destinations destinations(arguments.reports);
  const std::vector<Case> cases = cases_for(arguments);
  ProgressLine progress;
  SubmissionResult result = grade_one(cases, arguments.submission, arguments.sandbox.options(),
                                      {.jobs = arguments.jobs,
                                       .strictness = strictness_of(arguments),
                                       .all = arguments.all,
                                       .progress = progress_shown_on(progress),
                                       .marked = results_so_far(cases, destinations)});
  progress.clear();
  for (std::size_t index = 0; index < cases.size(); ++index) {
    result.cases[index].advice.push_back("Run it again: " +
                                         command_to_reproduce(cases[index], arguments, invocation));
  }
  if (destinations.prints_terminal_report()) {
    for (const std::string& repair : result.repairs) {
      print(fmt::format("note   {}\n", visible(repair)));
    }
    TerminalReport report(wants_color());
    for (const CaseResult& entry : result.cases) {
      print(report.entry(entry));
    }
    print(report.summary(result.cases));
  }
  print(destinations.write(result.cases));
  return status_of(totals_of(result.cases));
}

Status run(const Arguments& arguments, const Invocation& invocation) {
  if (!arguments.submission.empty() && arguments.shard) {
    // Each shard would take off the penalty for a broken source rule.
    throw Error("a --submission is marked whole, so it takes no --shard");
  }
  if (!arguments.submission.empty()) {
    return run_submission(arguments, invocation);
  }
  if (arguments.sandbox.no_sandbox || !arguments.sandbox.mounts.empty() ||
      arguments.sandbox.user != 0) {
    throw Error(
        "only a --submission runs in the sandbox; leave out --mount, --no-sandbox and --user");
  }
  const Destinations destinations(arguments.reports);
  std::vector<Case> cases = cases_for(arguments);
  const CommandProgram stand_in(invocation.command);
  const RunOptions options{.jobs = arguments.jobs,
                           .strictness = strictness_of(arguments),
                           .program = invocation.command.empty() ? nullptr : &stand_in,
                           .all = arguments.all};
  if (arguments.update) {
    // Standard output may be taken by a report that a program reads.
    update_cases(cases, options, destinations.prints_terminal_report() ? print : tell);
    cases = cases_for(arguments);
  }
  TerminalReport report(wants_color());
  ProgressLine progress;
  const auto tell_result = [&](const Case& test, CaseResult& result) {
    result.advice.push_back("Run it again: " + command_to_reproduce(test, arguments, invocation));
    if (result.verdict.turn && can_take_over(test)) {
      result.advice.push_back("Take over there: " +
                              command_to_take_over(test, *result.verdict.turn, invocation));
    }
    if (destinations.prints_terminal_report()) {
      progress.clear();
      print(report.entry(result));
    }
  };
  const auto tell_progress = [&](std::size_t done) {
    progress.show(fmt::format("{} of {} done", done, count_of(cases.size(), "case")));
  };
  tell_progress(0);
  const std::vector<CaseResult> results = run_suite(cases, options, {tell_result, tell_progress});
  progress.clear();
  if (destinations.prints_terminal_report()) {
    print(report.summary(results));
  }
  print(destinations.write(results));
  return status_of(totals_of(results));
}

} // namespace

Subcommand run_subcommand() {
  const auto given = std::make_shared<Arguments>();
  Subcommand subcommand{
      .name = "run",
      .summary = "Replay cases against a program, and report",
      .examples = examples,
      .arguments =
          {{"PATH", &given->paths, "Case files, or folders of them", "", true},
           {"-j,--jobs", &given->jobs, "Cases to run at once (default: one a processor)", "N"},
           {"--exact", &given->exact, "Turn all tolerance off, and compare bytes"},
           {"--all", &given->all, "Run ungraded cases on COMMAND too"},
           {"--update", &given->update, "First make the cases expect what the program now prints"},
           {"-k,--filter", &given->filter, "Only cases with TEXT in their name or path", "TEXT"},
           {"--shard", &given->shard, "Only the Kth of N shares of the cases", "K/N"},
           {"--report", &given->reports, list_formats() + "; may be repeated", "FORMAT[=FILE]"},
           {"--submission", &given->submission, "Build and run one submission, as grade does",
            "DIR"}},
      .command = Subcommand::Command::optional,
      .execute = [given](const Invocation& invocation) {
        return run(*given, invocation);
      }};
  return with_sandbox_arguments(std::move(subcommand), given->sandbox);
}

} // namespace rehearse
