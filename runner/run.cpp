#include "authoring/play.hpp"
#include "authoring/update.hpp"
#include "console/messages.hpp"
#include "destination.hpp"
#include "grade.hpp"
#include "output.hpp"
#include "process/parallel.hpp"
#include "report/entry.hpp"
#include "subcommand.hpp"
#include "suite/engine.hpp"
#include "suite/select.hpp"
#include "support/path.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "transcript/load.hpp"

#include <fmt/format.h>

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
  std::vector<fs::path> slips_from;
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

// `has_slips`: some were found. A case of several runs might also find some by itself.
std::string command_to_reproduce(const Case& test, bool has_slips, const RunArguments& arguments,
                                 const Invocation& invocation) {
  Words words{invocation.self, "run", test.file};
  if (test.suite->slips && !arguments.exact && (has_slips || test.repeat > 1)) {
    for (const fs::path& path :
         arguments.slips_from.empty() ? arguments.paths : arguments.slips_from) {
      append(words, {"--slips-from", path});
    }
  }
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
  return totals.failed + totals.slips > 0 ? Status::failed : Status::ok;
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

// The cases that were asked for, and before them any others that slips are to be found in.
class Selected {
public:
  explicit Selected(const RunArguments& arguments) : asked_(cases_for(arguments)) {
    if (arguments.slips_from.empty()) {
      return;
    }
    all_ = select_cases(arguments.slips_from, {}, arguments.jobs);
    std::erase_if(all_, [&](const Case& other) {
      return !other.graded || std::ranges::any_of(asked_, [&](const Case& test) {
        return fs::equivalent(test.file, other.file);
      });
    });
    append(all_, asked_);
  }

  std::span<const Case> asked() const { return asked_; }
  std::span<const Case> all() const { return all_.empty() ? asked_ : all_; }

  // Without the other cases, and without the slips, which all of them pay for together.
  Marks of_asked(Marks marks) const {
    if (!all_.empty()) {
      marks.cases.erase(marks.cases.begin(), marks.cases.end() - std::ssize(asked_));
      std::erase_if(marks.deductions, is_slip);
    }
    return marks;
  }

private:
  std::vector<Case> asked_;
  std::vector<Case> all_;
};

bool is_part_of_its_suite(const Case& test, const RunArguments& arguments) {
  if (!test.suite->slips || arguments.exact || !arguments.slips_from.empty()) {
    return false;
  }
  const auto holds_suite = [&](const fs::path& path) {
    const fs::path real = fs::weakly_canonical(whole_path(path));
    return lies_in(test.suite->slips->folder,
                   real.filename() == "suite.yaml" ? real.parent_path() : real);
  };
  return arguments.shard || !arguments.filter.empty() ||
         std::ranges::none_of(arguments.paths, holds_suite);
}

std::vector<CaseResult> entries_with_advice(const Marks& marks, const Selected& cases,
                                            const RunArguments& arguments,
                                            const Invocation& invocation) {
  const bool has_slips = std::ranges::any_of(marks.deductions, is_slip);
  std::vector<CaseResult> entries = entries_of(cases.of_asked(marks));
  for (std::size_t index = 0; index < cases.asked().size(); ++index) {
    const Case& test = cases.asked()[index];
    CaseResult& entry = entries[index];
    entry.advice.push_back("Run it again: " +
                           command_to_reproduce(test, has_slips, arguments, invocation));
    if (arguments.submission.empty() && entry.verdict.turn && can_take_over(test)) {
      entry.advice.push_back("Take over there: " +
                             command_to_take_over(test, *entry.verdict.turn, invocation));
    }
  }
  return entries;
}

Status report(const Marks& marks, const Selected& cases, const Destinations& destinations,
              const RunArguments& arguments, const Invocation& invocation) {
  const std::vector<CaseResult> entries = entries_with_advice(marks, cases, arguments, invocation);
  const Status status = status_of(totals_of(entries));
  const auto is_part = [&](const Case& test) {
    return is_part_of_its_suite(test, arguments);
  };
  if (destinations.prints_terminal_report()) {
    print(wants_color() ? colored_terminal_report(entries) : terminal_report(entries));
  }
  if (status != Status::ok && std::ranges::any_of(cases.asked(), is_part)) {
    (destinations.prints_terminal_report() ? print : tell)(
        "This is only part of the suite. The whole suite shows more slips of wording, so its marks "
        "may differ.\n");
  }
  print(destinations.write(entries));
  return status;
}

Status run_submission(const RunArguments& arguments, const Invocation& invocation) {
  if (!invocation.command.empty() || arguments.update) {
    throw Error("--submission goes neither with a command after -- nor with --update");
  }
  const Destinations destinations(arguments.reports);
  const Selected cases(arguments);
  ProgressLine progress;
  EngineOptions options = engine_options(arguments);
  options.progress = progress_shown_on(progress);
  options.marked = results_so_far(cases.all(), destinations);
  const SubmissionResult result =
      grade_one(cases.all(), arguments.submission, arguments.sandbox.options(), options);
  progress.clear();
  for (const std::string& repair :
       destinations.prints_terminal_report() ? result.repairs : Words{}) {
    print(fmt::format("note   {}\n", visible(repair)));
  }
  return report(result.marks, cases, destinations, arguments, invocation);
}

Marks marks_of(std::span<const Case> cases, const std::optional<Program>& stand_in,
               EngineOptions options) {
  ProgressLine line;
  options.progress = [&](const Progress& progress) {
    line.show(fmt::format("{} of {} done", progress.done, count_of(progress.total, "case")));
  };
  Marks marks;
  Engine(std::move(options)).run(cases, 1, [&](std::size_t /*index*/, bool /*alone*/) {
    return Entrant{.program = stand_in, .finished = [&](Marks all) {
                     marks = std::move(all);
                   }};
  });
  return marks;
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
  const std::optional<Program> stand_in =
      invocation.command.empty() ? std::nullopt : std::optional(program_of(invocation.command));
  const EngineOptions options = engine_options(arguments);
  if (arguments.update) {
    // Standard output may be taken by a report that a program reads.
    update_cases(cases_for(arguments), stand_in, options,
                 destinations.prints_terminal_report() ? print : tell);
  }
  const Selected cases(arguments);
  return report(marks_of(cases.all(), stand_in, options), cases, destinations, arguments,
                invocation);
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
           {"--slips-from", &given->slips_from,
            "Look for slips in these cases too, but do not report them; may be repeated", "PATH"},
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
