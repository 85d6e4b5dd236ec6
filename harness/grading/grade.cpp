#include "grading/grade.hpp"

#include "grading/intake/download.hpp"
#include "grading/secrets.hpp"
#include "suite/run_suite.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include <malloc.h>

namespace rehearse {
namespace {

namespace fs = std::filesystem;

Sandbox open_sandbox(SandboxOptions options, std::span<const Case> cases,
                     const std::vector<fs::path>& private_paths) {
  options.hidden = secrets_of(cases);
  options.hidden.insert(options.hidden.end(), private_paths.begin(), private_paths.end());
  try {
    return Sandbox(options);
  } catch (const Error& error) {
    throw Error(fmt::format("there is no sandbox to be had: {}\n"
                            "Containers and some systems forbid the user namespaces that it needs. "
                            "--no-sandbox goes without,\nand lets submissions do all that you can.",
                            error.what()));
  }
}

void check_paths(const ClassRequest& request) {
  std::error_code error;
  const fs::path submissions = fs::canonical(request.submissions, error);
  if (error) {
    throw Error(fmt::format("cannot read {}: {}", request.submissions.string(), error.message()));
  }
  if (lies_in(fs::weakly_canonical(fs::absolute(request.out), error), submissions)) {
    throw Error(fmt::format("--out {} is inside the submissions, which are never written to; "
                            "choose a folder beside them",
                            request.out.string()));
  }
}

// Whoever was graded before and is not in this download stays on the list, as missing.
void mark_absent(const Download& download, Store& store) {
  std::set<std::string> submissions;
  std::set<std::string> students;
  for (const Submission& submission : download.submissions) {
    submissions.insert(submission.id());
    for (const Student& student : submission.students) {
      students.insert(student.id);
    }
  }
  const double max_score = store.result(download.submissions.front().id()).max_score;
  for (const std::string& id : store.ids()) {
    if (submissions.contains(id)) {
      continue;
    }
    std::vector<Student> absent = store.result(id).students;
    std::erase_if(absent, [&](const Student& student) { return students.contains(student.id); });
    if (!absent.empty()) {
      store.save_result({.students = absent,
                         .standing = Standing::missing,
                         .reason = "It was in an earlier download, but is not in this one.",
                         .max_score = max_score});
    }
    if (absent.empty() || absent.front().id != id) {
      store.forget(id);
    }
  }
}

std::set<std::string> known_students(const Download& download, const Store& store) {
  std::set<std::string> ids;
  for (const auto& [id, mark] : store.reported_marks()) {
    ids.insert(id);
  }
  for (const Submission& submission : download.submissions) {
    for (const Student& student : submission.students) {
      ids.insert(student.id);
    }
  }
  return ids;
}

fs::path folder_of_suite(const fs::path& suite) {
  const fs::path folder = fs::is_directory(suite) ? suite : suite.parent_path();
  return folder.empty() ? "." : folder;
}

} // namespace

GradedClass grade_class(ClassRequest request) {
  // Left to itself, malloc keeps for each thread as much as the largest submission that it saw.
  mallopt(M_MMAP_THRESHOLD, 256 * kilobyte);

  std::vector<Case> cases = select_cases({&request.suite, 1});
  if (std::ranges::none_of(cases, &Case::graded)) {
    throw Error(fmt::format("no case in {} is graded", request.suite.string()));
  }
  check_paths(request);
  Overrides overrides(request.out);
  auto store = std::make_unique<Store>(request.out, Store::Access::write);
  const Sandbox sandbox = open_sandbox(request.sandbox, cases, {request.submissions, request.out});
  const Download download = open_download(request.submissions, request.out);
  if (download.submissions.empty()) {
    throw Error(fmt::format("no submission found in {}; it should hold a folder or an archive for "
                            "each student, or be a platform's download",
                            request.submissions.string()));
  }
  request.options.suite = folder_of_suite(request.suite);
  overrides.check_students(known_students(download, *store));
  store->start_grading();
  const GradingEffort effort =
      grade_submissions(cases, download.submissions, sandbox, *store, request.options);
  mark_absent(download, *store);
  return {request.out,
          std::move(store),
          std::move(cases),
          download.platform,
          download.unplaced,
          effort,
          fs::canonical(request.options.suite).filename(),
          std::move(overrides),
          request.options.jobs};
}

SubmissionResult grade_one(std::span<const Case> cases, const fs::path& submission,
                           SandboxOptions sandbox, const GradingOptions& options) {
  const Submission one = open_submission(submission);
  Store store;
  grade_submissions(cases, {&one, 1}, open_sandbox(std::move(sandbox), cases, {submission}), store,
                    options);
  SubmissionResult result = store.result(one.id());
  if (result.cases.empty()) {
    throw Error(fmt::format("{}: {}", submission.string(), result.reason));
  }
  return result;
}

} // namespace rehearse
