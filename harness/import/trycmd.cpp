// trycmd's NAME.trycmd and NAME.md, and what its three kinds of file share.

#include "import/trycmd.hpp"

#include "import/example.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

namespace rehearse {
namespace {

class FenceReader {
public:
  FenceReader(const fs::path& file, const Step& blank, Harvest& harvest)
      : file_(file), blank_(blank), harvest_(harvest), text_(read_text(file)),
        lines_(split_lines(text_)) {}

  TrycmdTest read() {
    while (next_ < lines_.size()) {
      const std::string_view line = trim(lines_[next_++]);
      const std::string_view fence = line.substr(0, line.find_first_not_of('`'));
      if (fence.size() >= 3) {
        read_block(fence, line.substr(fence.size()));
      }
    }
    return std::move(test_);
  }

private:
  void read_block(std::string_view fence, std::string_view info) {
    const Words tags =
        mapped(split(info, ','), [](std::string_view tag) { return std::string(trim(tag)); });
    const auto is_inside = [&] {
      return next_ < lines_.size() && !trim(lines_[next_]).starts_with(fence);
    };
    const bool counts =
        is_among(tags.front(), {"", "console", "trycmd"}) && !is_among("ignore", tags);
    if (counts && is_inside() && !lines_[next_].starts_with("$ ")) {
      harvest_.lose(file_, next_ + 1,
                    "trycmd wants a command here, after \"$ \"; this block is left out");
    }
    while (counts && is_inside() && lines_[next_].starts_with("$ ")) {
      TrycmdRun run = read_command();
      std::string output;
      for (; is_inside() && !lines_[next_].starts_with("$ "); ++next_) {
        output.append(lines_[next_]).append("\n");
      }
      if (!output.empty()) {
        output.pop_back();
      }
      run.step.turns.front().looser = {.compare = {"trycmd"}, .with = {output}};
      test_.runs.push_back(std::move(run));
    }
    while (is_inside()) {
      ++next_;
    }
    ++next_;
  }

  TrycmdRun read_command() {
    TrycmdRun run{.line = next_ + 1, .step = piped_step(blank_, "", TextCheck{})};
    run.step.stderr_mode = StderrMode::merge;
    Words words = shell_words(lines_[next_++].substr(2));
    for (; next_ < lines_.size() && lines_[next_].starts_with("> "); ++next_) {
      append(words, shell_words(lines_[next_].substr(2)));
    }
    auto word = words.begin();
    for (; word != words.end() && contains(*word, "="); ++word) {
      run.step.env[word->substr(0, word->find('='))] = word->substr(word->find('=') + 1);
    }
    run.program = word != words.end() ? *word++ : "";
    run.step.args.assign(word, words.end());
    if (next_ < lines_.size() && lines_[next_].starts_with("? ")) {
      const std::string_view status = trim(lines_[next_++].substr(2));
      if (!trycmd_status(status) && status != "skipped") {
        throw Error(fmt::format("{}:{}: a status is a number, success, failed or interrupted",
                                file_.string(), next_));
      }
      run.step.exit = trycmd_status(status).value_or(ExpectedExit{});
      run.program = status == "skipped" ? "" : run.program;
    }
    return run;
  }

  const fs::path& file_;
  const Step& blank_;
  Harvest& harvest_;
  std::string text_;
  std::vector<std::string_view> lines_;
  std::size_t next_ = 0;
  TrycmdTest test_;
};

// Only the Rust test that lists the files knows it. It is the one after `--`, or else the
// commonest.
std::string program_under_test(const std::vector<TrycmdTest>& tests, const Words& command) {
  std::map<std::string, std::size_t> uses;
  for (const TrycmdTest& test : tests) {
    for (const TrycmdRun& run : test.runs) {
      const bool is_named = std::ranges::any_of(
          command, [&](const std::string& word) { return stem_of(word) == run.program; });
      uses[run.program] += is_named ? 1'000'000 : 1;
    }
  }
  uses.erase("");
  return uses.empty() ? "" : std::ranges::max_element(uses, {}, [](const auto& use) {
                               return use.second;
                             })->first;
}

void add_folders(const fs::path& file, const fs::path& base, Case& test) {
  const fs::path given = base.empty() ? fs::path(file).replace_extension(".in") : base;
  if (fs::is_directory(given)) {
    test.step().files.merge(copies_of(given));
  }
  const fs::path expected = fs::path(file).replace_extension(".out");
  for (const auto& [path, copy] : fs::is_directory(expected) ? copies_of(expected) : GivenFiles{}) {
    if (file_name_of(path) == ".keep") {
      continue;
    }
    FileCheck& check = test.steps.back().creates[path] = {FileCheck::Kind::bytes, {}, copy};
    if (is_text(*copy.contents)) {
      check = {FileCheck::Kind::text,
               {.compare = {"trycmd"}, .with = {read_trycmd_text(expected / path)}}};
    }
  }
}

void name_losses(const TrycmdRun& run, const fs::path& file, const Case& test, Harvest& harvest) {
  static const RE2 variable(R"((\[[A-Z][A-Z_]+\]))");
  const std::optional<TextCheck>& check = run.step.turns.front().looser;
  for (const std::string& name : matches_in(check ? check->with.front() : "", variable)) {
    if (!is_among(name, {"[CWD]", "[ROOT]", "[EXE]", "[OPTIONS]", "[COMMAND]"})) {
      harvest.lose(
          file, run.line,
          fmt::format(
              "{} is taken as it stands; if the Rust test fills it in, write its value or [..]",
              name));
    }
  }
  for (const std::string& argument : run.step.args) {
    if (test.step().files.empty() && is_file(argument)) {
      harvest.lose(file, run.line,
                   fmt::format("the case runs in a fresh folder, which lacks {}; add it to `files`",
                               argument));
    }
  }
}

std::optional<Case> case_for(TrycmdTest read, const fs::path& file, const std::string& program,
                             Case test, Harvest& harvest) {
  std::erase_if(read.runs, [&](const TrycmdRun& run) {
    if (run.program != program || program.empty()) {
      harvest.lose(file, run.line,
                   run.program.empty()
                       ? "this is skipped, or names no program, so it is left out"
                       : fmt::format("{} is not {}, the program under test, so this is left out; "
                                     "trycmd skips it too, unless the Rust test adds it",
                                     run.program, program));
    }
    return run.program != program || program.empty();
  });
  if (read.runs.empty()) {
    harvest.lose(file, 0, "no command is left, so this makes no case");
    return std::nullopt;
  }
  test.steps = mapped<Step>(read.runs, &TrycmdRun::step);
  test.fresh_folder = true;
  test.limits.time = read.timeout.value_or(test.limits.time);
  test.limits.wall = read.timeout.value_or(test.limits.wall);
  add_folders(file, read.base, test);
  for (const TrycmdRun& run : read.runs) {
    name_losses(run, file, test, harvest);
  }
  return test;
}

} // namespace

std::optional<ExpectedExit> trycmd_status(std::string_view word) {
  using Kind = ExpectedExit::Kind;
  if (word == "failed" || word == "interrupted") {
    return ExpectedExit{word == "failed" ? Kind::nonzero : Kind::signal, 0, true};
  }
  const std::optional<std::int64_t> number = word == "success" ? 0 : parse_integer(word);
  return number && *number >= 0 && *number <= 255
             ? std::optional(ExpectedExit{Kind::status, static_cast<int>(*number), true})
             : std::nullopt;
}

std::string read_trycmd_text(const fs::path& file) {
  return replace_all(read_text(file), "\\", "/");
}

Harvest read_trycmd(const ForeignTests& source) {
  Harvest harvest;
  const auto files = files_of(source, {".toml", ".trycmd", ".md"});
  const Step blank{.env = source.blank.step().env};
  std::vector<TrycmdTest> tests;
  tests.reserve(files.size());
  for (const auto& [file, name] : files) {
    tests.push_back(extension_of(file.native()) == ".toml"
                        ? read_trycmd_toml(file, blank, harvest)
                        : FenceReader(file, blank, harvest).read());
  }
  const std::string program = program_under_test(tests, source.command);
  for (std::size_t index = 0; index < files.size(); ++index) {
    const auto& [file, name] = files[index];
    if (std::optional<Case> test =
            case_for(std::move(tests[index]), file, program, source.blank, harvest)) {
      test->name = name;
      harvest.cases.push_back({name, std::move(*test)});
    }
  }
  harvest.advice.push_back(
      fmt::format("The cases start the program under test wherever the tests say {}. What the Rust "
                  "test adds, such as variables, is not in them.",
                  program));
  return harvest;
}

} // namespace rehearse
