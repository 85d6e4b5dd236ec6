#include "authoring/play.hpp"
#include "authoring/update.hpp"
#include "console/messages.hpp"
#include "destination.hpp"
#include "grade.hpp"
#include "output.hpp"
#include "process/parallel.hpp"
#include "report/entry.hpp"
#include "report/terminal.hpp"
#include "subcommand.hpp"
#include "suite/engine.hpp"
#include "suite/select.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "transcript/load.hpp"

#include <fmt/format.h>

#include <map>
#include <memory>

namespace rehearse {
namespace {

constexpr const char* run_examples =
    R"(A command after -- stands in for the suite's program, and runs in this directory.

Examples:
  rehearse run transcripts --exact
  rehearse run transcripts/treasure -- java Game
  rehearse run transcripts/pacman --filter menu -- python3 pacman.py
  rehearse run transcripts/pacman --submission games/pacman/submissions/java
  rehearse run tests --report junit=results.xml --report json=results.json)";

struct RunArguments {
  std::vector<fs::path> paths;
  std::size_t jobs = default_jobs();
  bool exact = false;
  bool all = false;
  bool update = false;
  std::string filter;
  std::optional<std::string> shard;
  Words reports;
  fs::path submission;
  SandboxArguments sandbox;
};

std::vector<Case> cases_for(const RunArguments& arguments) {
  return cases_of(arguments.shard ? parse_shard(*arguments.shard) : Shard{},
                  select_cases(arguments.paths, arguments.filter, arguments.jobs));
}

// Our own words, and then the command that the user gave, if any.
std::string command_line_of(Words words, const Invocation& invocation) {
  if (!invocation.command.empty()) {
    words.emplace_back("--");
    append(words, invocation.command);
  }
  return shell_quote(words);
}

std::string command_to_reproduce(const Case& test, const RunArguments& arguments,
                                 const Invocation& invocation) {
  Words words{invocation.self, "run", test.file};
  if (arguments.exact) {
    words.emplace_back("--exact");
  }
  if (arguments.all) {
    words.emplace_back("--all");
  }
  if (!arguments.submission.empty()) {
    append(words, {"--submission", arguments.submission});
  }
  for (const fs::path& folder : arguments.sandbox.mounts) {
    append(words, {"--mount", folder});
  }
  if (arguments.sandbox.no_sandbox) {
    words.emplace_back("--no-sandbox");
  }
  if (arguments.sandbox.user != 0) {
    append(words, {"--user", std::to_string(arguments.sandbox.user)});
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

EngineOptions engine_options(const RunArguments& arguments) {
  return {.jobs = arguments.jobs,
          .strictness = arguments.exact ? Strictness::exact : Strictness::tolerant,
          .all = arguments.all};
}

// Keeps a platform's report true while a submission runs, in case we are stopped.
auto results_so_far(std::span<const Case> cases, const Destinations& destinations) {
  Marks marks;
  for (const Case& test : cases) {
    marks.cases.push_back(
        result_of(test, {.outcome = test.graded ? Outcome::time_limit : Outcome::skipped,
                         .reason = "The time for grading ran out before this case was done."}));
  }
  return [marks, &destinations](std::size_t index, const CaseResult& result,
                                const std::vector<Deduction>& deductions) mutable {
    marks.cases[index] = result;
    marks.deductions = deductions;
    if (destinations.keeps_any_current()) {
      destinations.write_so_far(entries_of(marks));
    }
  };
}

Status run_submission(const RunArguments& arguments, const Invocation& invocation) {
  if (!invocation.command.empty() || arguments.update) {
    throw Error("--submission goes neither with a command after -- nor with --update");
  }
  const Destinations destinations(arguments.reports);
  const std::vector<Case> cases = cases_for(arguments);
  ProgressLine progress;
  EngineOptions options = engine_options(arguments);
  options.progress = progress_shown_on(progress);
  options.marked = results_so_far(cases, destinations);
  const SubmissionResult result =
      grade_one(cases, arguments.submission, arguments.sandbox.options(), options);
  progress.clear();
  std::vector<CaseResult> entries = entries_of(result.marks);
  for (std::size_t index = 0; index < cases.size(); ++index) {
    entries[index].advice.push_back("Run it again: " +
                                    command_to_reproduce(cases[index], arguments, invocation));
  }
  if (destinations.prints_terminal_report()) {
    for (const std::string& repair : result.repairs) {
      print(fmt::format("note   {}\n", visible(repair)));
    }
    TerminalReport report(wants_color());
    for (const CaseResult& entry : entries) {
      print(report.entry(entry));
    }
    print(report.summary(entries));
  }
  print(destinations.write(entries));
  return status_of(totals_of(entries));
}

// Prints each result as soon as all before it are done, and gives them all.
std::vector<CaseResult>
run_and_tell(std::span<const Case> cases, const std::optional<Program>& stand_in,
             EngineOptions options,
             const std::function<std::string(std::size_t, CaseResult&)>& entry) {
  ProgressLine line;
  std::map<std::size_t, CaseResult> waiting;
  std::vector<CaseResult> told;
  options.marked = [&](std::size_t index, const CaseResult& result, const auto& /*deductions*/) {
    waiting.emplace(index, result);
    while (auto next = waiting.extract(told.size())) {
      if (const std::string text = entry(next.key(), next.mapped()); !text.empty()) {
        line.clear();
        print(text);
      }
      told.push_back(std::move(next.mapped()));
    }
  };
  options.progress = [&](const Progress& progress) {
    line.show(fmt::format("{} of {} done", progress.done, count_of(progress.total, "case")));
  };
  Engine(std::move(options)).run(cases, 1, [&](std::size_t /*index*/, bool /*alone*/) {
    return Entrant{stand_in};
  });
  return told;
}

Status run(const RunArguments& arguments, const Invocation& invocation) {
  std::ranges::for_each(distant_suites(arguments.paths), tell);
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
  const std::optional<Program> stand_in =
      invocation.command.empty() ? std::nullopt : std::optional(program_of(invocation.command));
  const EngineOptions options = engine_options(arguments);
  if (arguments.update) {
    // Standard output may be taken by a report that a program reads.
    update_cases(cases, stand_in, options, destinations.prints_terminal_report() ? print : tell);
    cases = cases_for(arguments);
  }
  TerminalReport report(wants_color());
  const auto entry = [&](std::size_t index, CaseResult& result) {
    const Case& test = cases[index];
    result.advice.push_back("Run it again: " + command_to_reproduce(test, arguments, invocation));
    if (result.verdict.turn && can_take_over(test)) {
      result.advice.push_back("Take over there: " +
                              command_to_take_over(test, *result.verdict.turn, invocation));
    }
    return destinations.prints_terminal_report() ? report.entry(result) : "";
  };
  const std::vector<CaseResult> results = run_and_tell(cases, stand_in, options, entry);
  if (destinations.prints_terminal_report()) {
    print(report.summary(results));
  }
  print(destinations.write(results));
  return status_of(totals_of(results));
}

} // namespace

Subcommand run_subcommand() {
  const auto given = std::make_shared<RunArguments>();
  Subcommand subcommand{
      .name = "run",
      .summary = "Replay cases against a program, and report",
      .examples = run_examples,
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
