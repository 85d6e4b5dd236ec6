#include "grading/grader.hpp"

#include "grading/build/build.hpp"
#include "grading/marking.hpp"
#include "grading/work_queue.hpp"
#include "replay/program.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <mutex>

namespace rehearse {
namespace {

class BuiltProgram : public Program {
public:
  BuiltProgram(const Build& build, const Sandbox& sandbox) : build_(build), sandbox_(sandbox) {}

  Recording run(const Conditions& conditions, const Drive& drive) const override {
    Launch launch = launch_for(build_.run, conditions, {});
    // A JVM behind a suite's shell line needs a heap that fits as much as any other.
    if (std::vector<std::string>& words = launch.command;
        words.size() > 2 && words[0] == "sh" && words[1] == "-c" && contains(words[2], "java")) {
      words[2].insert(0, fmt::format("java() {{ command {} \"$@\"; }}; ",
                                     shell_quote(fit_to_limits({"java"}, launch.limits))));
    }
    Session session(sandbox_.enclose(std::move(launch), *build_.products));
    drive(session);
    return session.finish();
  }

private:
  const Build& build_;
  const Sandbox& sandbox_;
};

// A submission while its cases are being marked.
struct Open {
  std::size_t index = 0;
  SubmissionResult result;
  std::vector<Violation> violations;
  Build build;
  // Stands for every case's own, if there is no program to run.
  std::optional<Verdict> verdict;
};

const SubmissionSettings& shared_settings(std::span<const Case> cases) {
  for (const Case& test : cases) {
    if (test.submission != cases.front().submission) {
      throw Error(fmt::format("{} and {} differ in `submission`, but a submission is built only "
                              "once; name one suite, and set the key in its top suite.yaml",
                              cases.front().file.string(), test.file.string()));
    }
  }
  return cases.front().submission;
}

class Grader {
public:
  Grader(std::span<const Case> cases, std::span<const Submission> submissions,
         const Sandbox& sandbox, Store& store, const GradingOptions& options)
      : cases_(cases), submissions_(submissions), sandbox_(sandbox), store_(store),
        options_(options), settings_(shared_settings(cases)), overlay_(read_overlay(settings_)) {}

  GradingEffort run() {
    progress_ = {.total = submissions_.size() * cases_.size()};
    work_through(submissions_.size(), options_.jobs, [this](std::size_t at) { return open(at); });

    // These are opened again, which costs little: the store has their builds and other cases.
    progress_ = {.alone = true};
    std::vector<std::size_t> slow;
    for (const auto& [index, count] : to_try_alone_) {
      slow.push_back(index);
      progress_.total += count;
    }
    work_through(slow.size(), 1, [&](std::size_t at) { return open(slow[at]); });
    return effort_;
  }

private:
  Parts open(std::size_t index) {
    const Submission& submission = submissions_[index];
    const auto item = std::make_shared<Open>(Open{index, {submission.students, submission.late}});
    item->result.max_score = full_marks(cases_);
    BuildPlan plan;
    if (const std::shared_ptr<const MemoryFile> files = take_in(submission, plan, item->result)) {
      item->violations = plan.violations;
      item->result.cases.resize(cases_.size());
      build(*item, plan, files);
    } else {
      note([&] { progress_.done += progress_.alone ? 0 : cases_.size(); });
    }
    return {.count = item->result.cases.size(),
            .run = [this, item](std::size_t part) { mark(*item, part); },
            .finish =
                [this, item] {
                  finish(*item);
                }};
  }

  // Gives the plan's files as a bundle, or null if there is nothing to grade.
  std::shared_ptr<const MemoryFile> take_in(const Submission& submission, BuildPlan& plan,
                                            SubmissionResult& result) {
    // One at a time, since only here are a submission's files in our memory.
    const std::scoped_lock lock(taking_in_);
    try {
      plan = plan_build(submission, settings_, overlay_);
    } catch (const Refusal& refusal) {
      result.standing = Standing::not_graded;
      result.reason = fmt::format("Refused: {}.", refusal.what());
      result.repairs = submission.repairs;
      return nullptr;
    }
    result.files = plan.hashes;
    result.repairs = plan.repairs;
    result.fingerprint = plan.fingerprint;
    if (plan.files.empty()) {
      result.standing = Standing::missing;
      result.reason = "No files were handed in.";
      return nullptr;
    }
    return bundle_files(std::exchange(plan.files, {}));
  }

  void build(Open& item, const BuildPlan& plan, const std::shared_ptr<const MemoryFile>& files) {
    std::optional<Build> build = store_.build(item.result, toolchain_);
    if (!build) {
      try {
        build = run_build(plan, files, sandbox_);
      } catch (const Error& error) {
        item.verdict = harness_error(error.what());
        return;
      }
      const bool try_alone = build->timed_out && !progress_.alone;
      note([&] {
        ++effort_.builds;
        if (try_alone) {
          to_try_alone_[item.index] = cases_.size();
        }
      });
      if (!try_alone) {
        store_.save_build(item.result, toolchain_, *build);
      }
    }
    item.build = std::move(*build);
    item.result.build_log = item.build.log;
    item.result.reason = item.build.failure;
    if (!item.build.failure.empty()) {
      item.verdict = build_failure(item.build);
    }
  }

  void mark(Open& item, std::size_t part) {
    const Case& test = cases_[part];
    const std::filesystem::path file =
        options_.suite.empty() ? test.file : test.file.lexically_relative(options_.suite);
    CaseResult& result = item.result.cases[part];
    if (!test.graded && !options_.all) {
      result = result_of(test, {.outcome = Outcome::skipped, .reason = "not graded"});
    } else if (item.verdict) {
      result = result_of(test, *item.verdict);
    } else {
      result = run_or_judge(item, test, file);
    }
    result.file = file;
    note([&] {
      progress_.done += progress_.alone ? 0 : 1;
      if (options_.marked) {
        options_.marked(part, result, item.violations);
      }
    });
  }

  CaseResult run_or_judge(const Open& item, const Case& test, const std::string& file) {
    MarkedCase marked =
        mark_case(test, store_.runs(item.result, file), BuiltProgram(item.build, sandbox_),
                  references_, options_.strictness, progress_.alone);
    if (marked.runs) {
      store_.save_runs(item.result, file, *marked.runs);
    }
    const bool ran = marked.runs || marked.result.verdict.outcome == Outcome::harness_error;
    note([&] {
      if (!progress_.alone) {
        ++(ran ? effort_.cases_run : effort_.cases_judged_again);
      } else if (ran) {
        progress_.done = std::min(++effort_.cases_tried_alone, progress_.total);
      }
      if (marked.try_alone) {
        ++to_try_alone_[item.index];
      }
    });
    return std::move(marked.result);
  }

  void finish(Open& item) {
    SubmissionResult& result = item.result;
    const auto fault = std::ranges::find(result.cases, Outcome::harness_error,
                                         [](const CaseResult& one) { return one.verdict.outcome; });
    if (fault != result.cases.end()) {
      result.standing = Standing::not_graded;
      result.reason = fault->verdict.reason;
    }
    add_penalties(result.cases, item.violations);
    store_.save_result(result);
  }

  // Changes the counts, which all threads share.
  void note(const std::function<void()>& change) {
    const std::scoped_lock lock(counting_);
    change();
    if (options_.progress) {
      options_.progress(progress_);
    }
  }

  std::span<const Case> cases_;
  std::span<const Submission> submissions_;
  const Sandbox& sandbox_;
  Store& store_;
  const GradingOptions& options_;
  const SubmissionSettings& settings_;
  Files overlay_;
  std::string toolchain_ = toolchain_stamp();
  References references_;
  std::mutex taking_in_;

  std::mutex counting_;
  GradingProgress progress_;
  GradingEffort effort_;
  // For each submission that has any, how many cases.
  std::map<std::size_t, std::size_t> to_try_alone_;
};

} // namespace

GradingEffort grade_submissions(std::span<const Case> cases,
                                std::span<const Submission> submissions, const Sandbox& sandbox,
                                Store& store, const GradingOptions& options) {
  return Grader(cases, submissions, sandbox, store, options).run();
}

} // namespace rehearse
