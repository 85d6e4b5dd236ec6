#pragma once

#include "authoring/new_case.hpp"
#include "support/encoding.hpp"

namespace rehearse {

// What another tool's tests come to.
struct Harvest {
  struct Item {
    // Relative to the output folder, and with no ending.
    fs::path name;
    Case test;
  };
  std::vector<Item> cases;
  // What the cases need besides, by its path in the output folder.
  GivenFiles files;
  // Run in the output folder once all is written. Empty if nothing has to be built.
  std::string build;
  // For a suite.yaml, if the folder has none.
  std::string suite;
  // What could not be carried over, each with its place.
  Words losses;
  // For the end.
  Words advice;

  // A line of 0 stands for the whole file.
  void lose(const fs::path& file, std::size_t line, std::string_view what);
};

struct ForeignTests {
  // A file, or a folder of them.
  fs::path path;
  // Absolute.
  fs::path out;
  // What each case starts from.
  Case blank;
  // As given after `--`.
  Words command;
};

// One file a format. Each throws Error for a source that its tool would refuse.
Harvest read_classroom(const ForeignTests& source);
Harvest read_cram(const ForeignTests& source);
Harvest read_kattis(const ForeignTests& source);
Harvest read_trycmd(const ForeignTests& source);
Harvest read_vpl(const ForeignTests& source);

// For those files.

// However an editor has saved it.
std::string read_text(const fs::path& file, LoneReturns returns = LoneReturns::end_lines);

// The source itself, or the files in and below it with one of these endings. Each comes with the
// name for its case. Throws Error if there are none.
std::vector<std::pair<fs::path, fs::path>> files_of(const ForeignTests& source,
                                                    const Words& endings);

// "03-adds-two-numbers" for the third of ten, which is called "Adds two numbers".
std::string numbered_name(std::size_t index, std::size_t count, std::string_view title);

// A run on pipes whose output is compared as that tool does, or not at all if there is no check.
Step piped_step(Step step, std::string input, std::optional<TextCheck> check);

// The files of a folder as a case's own, which do not lead back to it.
GivenFiles copies_of(const fs::path& folder,
                     const std::function<bool(const fs::path&)>& is_left_out = nullptr);

// Room for a program that prints it with other line endings, and with remarks on standard error.
std::uint64_t output_limit_for(std::string_view expected);

} // namespace rehearse
