#include "judge/aftermath.hpp"

#include "foreign/compare.hpp"
#include "judge/ending.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

namespace rehearse {
namespace {

std::size_t last_turn_of(const Recording& recording) {
  return recording.turns.size() - 1;
}

// `heading` says whose text it is.
std::optional<Verdict> judge_text(const TextCheck& check, std::string_view text,
                                  const std::string& heading, const Recording& recording,
                                  Script& script) {
  const std::optional<Shortfall> shortfall = script.check(check, text);
  std::optional<Verdict> verdict =
      shortfall ? verdict_for(*shortfall, recording, last_turn_of(recording), check.line)
                : judge_as_other_tool(check, text, recording, last_turn_of(recording));
  if (verdict) {
    verdict->reason = trim(heading + " " + verdict->reason);
  }
  return verdict;
}

// Empty for an ordinary file.
std::string why_unreadable(LeftFile::Kind kind) {
  switch (kind) {
  case LeftFile::Kind::nothing:
    return "is not there; the program should have written it";
  case LeftFile::Kind::folder:
    return "is a folder, but should be a file";
  case LeftFile::Kind::link:
    return "is a link, but should be an ordinary file";
  case LeftFile::Kind::special:
    return "is a pipe or a device, but should be an ordinary file";
  case LeftFile::Kind::too_large:
    return fmt::format("is too large to check: the limit is {}", format_size(max_created_size));
  default:
    return "";
  }
}

// It tells nothing of the right bytes, which may be the whole answer.
std::string how_bytes_differ(std::string_view expected, std::string_view actual) {
  const auto place =
      static_cast<std::size_t>(std::ranges::mismatch(expected, actual).in1 - expected.begin());
  if (expected.size() == actual.size()) {
    return place == expected.size()
               ? ""
               : fmt::format("has the right size, but byte {} is wrong, counting from 1",
                             place + 1);
  }
  const bool is_same_start = place == std::min(expected.size(), actual.size());
  return fmt::format(
      "has {}, but should have {}{}", count_of(actual.size(), "byte"), expected.size(),
      is_same_start ? "" : fmt::format(", and byte {} is the first that is wrong", place + 1));
}

std::string fault_of(const FileCheck& check, const LeftFile& file) {
  if (check.kind == FileCheck::Kind::absent) {
    return file.kind == LeftFile::Kind::nothing ? "" : "should not be there at the end";
  }
  if (file.kind != LeftFile::Kind::file || check.kind != FileCheck::Kind::bytes) {
    return why_unreadable(file.kind);
  }
  return how_bytes_differ(*check.same_as.contents, file.contents);
}

std::optional<Verdict> judge_file(const std::string& path, const FileCheck& check,
                                  const Recording& recording, Script& script) {
  const LeftFile* const file = recording.file_at(path);
  if (file == nullptr) {
    throw Error(fmt::format("the run was made without looking at {}", path));
  }
  const std::string name = "The file " + visible(path);
  if (const std::string fault = fault_of(check, *file); !fault.empty()) {
    return verdict_for({fmt::format("{} {}.", name, fault)}, recording, last_turn_of(recording),
                       check.text.line);
  }
  return check.kind == FileCheck::Kind::text
             ? judge_text(check.text, file->contents, name + " is wrong.", recording, script)
             : std::nullopt;
}

} // namespace

Verdict verdict_for(const Shortfall& shortfall, const Recording& recording, std::size_t turn,
                    int line) {
  Verdict verdict = verdict_at(recording, turn, Outcome::wrong_output, shortfall.reason);
  verdict.line = line;
  verdict.mismatch = shortfall.mismatch;
  verdict.subject = Subject::output;
  return verdict;
}

std::optional<Verdict> judge_as_other_tool(const TextCheck& check, std::string_view text,
                                           const Recording& recording, std::size_t turn) {
  if (check.compare.empty()) {
    return std::nullopt;
  }
  if (is_skipped_by_its_tool(check.compare.front(), recording.ending)) {
    return Verdict{.outcome = Outcome::skipped, .reason = "the test asked to be skipped"};
  }
  const Words options(check.compare.begin() + 1, check.compare.end());
  const std::optional<Shortfall> shortfall = compare_as(
      check.compare.front(), {options, check.with, text, recording.ending, recording.folder});
  return shortfall ? std::optional(verdict_for(*shortfall, recording, turn, check.line))
                   : std::nullopt;
}

std::optional<Verdict> judge_aftermath(const Step& step, const Recording& recording,
                                       Script& script) {
  if (step.expected_stderr) {
    if (auto verdict =
            judge_text(*step.expected_stderr, recording.ignored_stderr,
                       "What the program wrote to standard error is wrong.", recording, script)) {
      verdict->subject = Subject::error_output;
      verdict->last_stderr = verdict->mismatch ? "" : verdict->last_stderr;
      return verdict;
    }
  }
  for (const auto& [path, check] : step.creates) {
    if (std::optional<Verdict> verdict = judge_file(path, check, recording, script)) {
      verdict->subject = Subject::file;
      return verdict;
    }
  }
  const bool leaks =
      recording.conditions.memcheck && recording.memory_fault && recording.memory_fault->is_leak;
  return leaks ? std::optional(memory_error_in(recording)) : std::nullopt;
}

} // namespace rehearse
