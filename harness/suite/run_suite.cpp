#include "suite/run_suite.hpp"

#include "suite/parallel.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "transcript/load.hpp"

#include <fmt/core.h>

#include <mutex>

namespace rehearse {
namespace {

CaseResult run_or_skip(const Case& test, const RunOptions& options, References& references) {
  if (options.program != nullptr && !test.graded && !options.all) {
    return result_of(test, {.outcome = Outcome::skipped, .reason = "not graded; --all runs it"});
  }
  if (options.program != nullptr) {
    return run_case(test, *options.program, references, options.strictness);
  }
  if (!test.program) {
    return result_of(test, harness_error("there is no program to run; put one after --, or set "
                                         "`program` in suite.yaml"));
  }
  return run_case(test, CommandProgram(*test.program), references, options.strictness);
}

} // namespace

std::vector<CaseResult> run_suite(std::span<const Case> cases, const RunOptions& options,
                                  const RunListener& listener) {
  References references;
  std::vector<CaseResult> results(cases.size());
  std::vector<bool> finished(cases.size());
  std::size_t done = 0;
  std::size_t told = 0;
  std::mutex telling;
  in_parallel(cases.size(), options.jobs, [&](std::size_t index) {
    CaseResult result = run_or_skip(cases[index], options, references);
    const std::scoped_lock lock(telling);
    results[index] = std::move(result);
    finished[index] = true;
    for (; told < cases.size() && finished[told]; ++told) {
      if (listener.result) {
        listener.result(cases[told], results[told]);
      }
      results[told].recordings = std::vector<Recording>();
    }
    if (listener.progress) {
      listener.progress(++done);
    }
  });
  return results;
}

std::vector<Case> select_cases(std::span<const std::filesystem::path> paths,
                               std::string_view filter, std::size_t jobs) {
  Loaded loaded = load_cases(
      paths, [jobs](std::size_t count, const auto& work) { in_parallel(count, jobs, work); });
  if (!loaded.errors.empty()) {
    throw TranscriptError(join(loaded.errors, "\n"));
  }
  if (loaded.cases.empty()) {
    throw Error(fmt::format("no case found in {}; a case is a .yaml file other than suite.yaml",
                            join(std::vector<std::string>(paths.begin(), paths.end()), ", ")));
  }
  const std::string wanted = fold_case(filter);
  std::erase_if(loaded.cases, [&wanted](const Case& test) {
    return !contains(fold_case(test.name), wanted) &&
           !contains(fold_case(test.file.native()), wanted);
  });
  if (loaded.cases.empty()) {
    throw Error(fmt::format("no case has \"{}\" in its name or its file's", filter));
  }
  return std::move(loaded.cases);
}

} // namespace rehearse
