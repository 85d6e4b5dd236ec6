#pragma once

// For the two files that read trycmd's tests.

#include "import/harvest.hpp"

namespace rehearse {

struct TrycmdRun {
  std::size_t line = 0;
  // The name of the program that it starts.
  std::string program;
  Step step;
};

// One file of trycmd's.
struct TrycmdTest {
  std::vector<TrycmdRun> runs;
  // The folder that it starts from, if that is not NAME.in.
  fs::path base;
  std::optional<std::chrono::milliseconds> timeout;
};

// NAME.toml, with the files beside it that hold its streams.
TrycmdTest read_trycmd_toml(const fs::path& file, const Step& blank, Harvest& harvest);

// For a number, `success`, `failed` or `interrupted`.
std::optional<ExpectedExit> trycmd_status(std::string_view word);

// A file's text as trycmd reads it.
std::string read_trycmd_text(const fs::path& file);

} // namespace rehearse
