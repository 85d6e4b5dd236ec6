#include "authoring/messages.hpp"
#include "authoring/play.hpp"
#include "authoring/update.hpp"
#include "console.hpp"
#include "report/destination.hpp"
#include "report/terminal.hpp"
#include "subcommand.hpp"
#include "suite/parallel.hpp"
#include "suite/run_suite.hpp"
#include "support/text.hpp"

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
  rehearse run tests --report junit=results.xml --report json=results.json)";

struct Arguments {
  std::vector<std::filesystem::path> paths;
  std::size_t jobs = default_jobs();
  bool exact = false;
  bool all = false;
  bool update = false;
  std::string filter;
  std::vector<std::string> reports;
};

std::string command_to_reproduce(const Case& test, const Arguments& arguments,
                                 const Invocation& invocation) {
  std::vector<std::string> words{invocation.self, "run", test.file};
  if (arguments.exact) {
    words.emplace_back("--exact");
  }
  if (arguments.all) {
    words.emplace_back("--all");
  }
  if (!invocation.command.empty()) {
    words.emplace_back("--");
    words.insert(words.end(), invocation.command.begin(), invocation.command.end());
  }
  return shell_quote(words);
}

std::string command_to_take_over(const Case& test, std::size_t turn, const Invocation& invocation) {
  std::vector<std::string> words{invocation.self, "play", test.file, "--until",
                                 std::to_string(turn)};
  if (!invocation.command.empty()) {
    words.emplace_back("--");
    words.insert(words.end(), invocation.command.begin(), invocation.command.end());
  }
  return shell_quote(words);
}

Status status_of(const Totals& totals) {
  if (totals.errors > 0) {
    return Status::trouble;
  }
  return totals.failed > 0 ? Status::failed : Status::ok;
}

Status run(const Arguments& arguments, const Invocation& invocation) {
  const Destinations destinations(arguments.reports);
  std::vector<Case> cases = select_cases(arguments.paths, arguments.filter, arguments.jobs);
  const CommandProgram stand_in(invocation.command);
  const RunOptions options{.jobs = arguments.jobs,
                           .strictness = arguments.exact ? Strictness::exact : Strictness::tolerant,
                           .program = invocation.command.empty() ? nullptr : &stand_in,
                           .all = arguments.all};
  if (arguments.update) {
    // Standard output may be taken by a report that a program reads.
    update_cases(cases, options, destinations.prints_terminal_report() ? print : tell);
    cases = select_cases(arguments.paths, arguments.filter);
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
  return {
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
           {"--report", &given->reports, list_formats() + "; may be repeated", "FORMAT[=FILE]"}},
      .command = Subcommand::Command::optional,
      .execute = [given](const Invocation& invocation) {
        return run(*given, invocation);
      }};
}

} // namespace rehearse
