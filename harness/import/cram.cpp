// cram's NAME.t, in which one shell runs the whole file.

#include "foreign/compare.hpp"
#include "import/harvest.hpp"
#include "language/language.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <utility>

namespace rehearse {
namespace {

// The test starts in an empty folder, beside the copy of its own.
constexpr std::string_view cram_shell =
    R"(export TESTDIR="$PWD/testdir" CRAMTMP="$PWD/cram" TESTSHELL=/bin/sh
export TMPDIR="$CRAMTMP/tmp" TEMP="$CRAMTMP/tmp" TMP="$CRAMTMP/tmp"
mkdir -p "$TESTDIR" "$TMPDIR" "$CRAMTMP/$TESTFILE" && cd "$CRAMTMP/$TESTFILE" && exec /bin/sh -)";

class CramFile {
public:
  CramFile(const fs::path& file, const ForeignTests& source, Harvest& harvest)
      : file_(file), folder_(whole_path(file).parent_path()), source_(source), harvest_(harvest),
        text_(read_text(file)) {}

  std::optional<Case> read() {
    Case test = source_.blank;
    Step& step = test.step();
    step = piped_step(step, cram_script(text_), TextCheck{.compare = {"cram"}, .with = {text_}});
    std::size_t number = 0;
    bool has_command = false;
    for (const std::string_view line : split_lines(text_)) {
      ++number;
      has_command = has_command || line.starts_with("  $ ");
      if ((line.starts_with("  $ ") || line.starts_with("  > ")) && contains(line, "TESTDIR")) {
        give_files(line, number, step.files);
      }
    }
    if (!has_command) {
      harvest_.lose(
          file_, 1,
          "this has no command, which starts with two spaces and \"$ \", so it is left out");
      return std::nullopt;
    }
    step.shell = cram_shell;
    step.args.clear();
    step.stderr_mode = StderrMode::merge;
    step.exit = {ExpectedExit::Kind::any, 0, true};
    step.env.insert({{"TESTFILE", file_.filename()},
                     {"LANG", "C"},
                     {"LC_ALL", "C"},
                     {"LANGUAGE", "C"},
                     {"TZ", "GMT"},
                     {"COLUMNS", "80"},
                     {"CDPATH", ""},
                     {"GREP_OPTIONS", ""}});
    test.limits.time = test.limits.wall = std::chrono::minutes(1);
    test.limits.output = std::max(test.limits.output, output_limit_for(text_));
    return test;
  }

private:
  void give_files(std::string_view line, std::size_t number, GivenFiles& files) {
    static const RE2 named(R"re(TESTDIR\}?"?/([^\s"';|&<>():]+))re", RE2::Latin1);
    try {
      if (!std::exchange(has_given_folder_, true)) {
        give(folder_, "testdir", files);
      }
      for (const std::string& path : matches_in(line, named)) {
        const fs::path inside = (fs::path("testdir") / path).lexically_normal();
        if (*inside.begin() == ".." ||
            (*inside.begin() != "testdir" && (inside == "." || !is_there(folder_ / path)))) {
          harvest_.lose(
              file_, number,
              fmt::format("$TESTDIR/{} is not copied, so the case will not find it", path));
        } else if (*inside.begin() != "testdir") {
          give(whole_path(folder_ / path), inside, files);
        }
        if (is_file(folder_ / path) && (is_code(path) || is_executable_file(folder_ / path))) {
          harvest_.lose(file_, number,
                        fmt::format("every run uses a copy of $TESTDIR/{}; if that is the program "
                                    "under test, write \"$PROGRAM\" in its place",
                                    path));
        }
      }
    } catch (const Error& error) {
      harvest_.lose(file_, number,
                    fmt::format("the files of $TESTDIR are not all copied: {}", error.what()));
    }
  }

  void give(const fs::path& original, const fs::path& place, GivenFiles& files) const {
    if (!fs::is_directory(original)) {
      files[place] = GivenFile(*read_given_file(original).contents);
      return;
    }
    const auto is_left_out = [&](const fs::path& path) {
      return path == source_.out || is_among(extension_of(path.native()), {".t", ".err"});
    };
    for (auto& [path, file] : copies_of(original, is_left_out)) {
      files[place / path] = std::move(file);
    }
  }

  const fs::path& file_;
  fs::path folder_;
  const ForeignTests& source_;
  Harvest& harvest_;
  std::string text_;
  bool has_given_folder_ = false;
};

} // namespace

Harvest read_cram(const ForeignTests& source) {
  Harvest harvest{
      .advice = {
          "cram has no limit on time; each case here has a minute.",
          "To test a submission or a command with them, start it in the cases as \"$PROGRAM\"."}};
  for (const auto& [file, name] : files_of(source, {".t"})) {
    if (std::optional<Case> test = CramFile(file, source, harvest).read()) {
      test->name = name;
      harvest.cases.push_back({name, std::move(*test)});
    }
  }
  return harvest;
}

} // namespace rehearse
