#include "grading/export/suite_copy.hpp"

#include "process/sandbox/view.hpp"
#include "replay/replay.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "transcript/load.hpp"
#include "transcript/write.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace rehearse {
namespace {

namespace fs = std::filesystem;

bool is_there(const fs::path& path) {
  std::error_code unknown;
  return fs::exists(path, unknown);
}

bool is_of_the_system(const fs::path& path) {
  return path.parent_path() == "/bin" || path.parent_path() == "/usr/bin" ||
         lies_in(path, "/usr/lib") || lies_in(path, "/usr/share/java") || lies_in(path, "/dev");
}

// All of a case that does not depend on where it lies.
std::string essence_of(Case test) {
  test.program.reset();
  test.player.reset();
  test.submission = {};
  return write_case(test, true);
}

bool has_failed(const Ending& ending) {
  return ending.kind != Ending::Kind::waiting && ending != Ending{};
}

} // namespace

fs::path whole_path(const fs::path& path) {
  const fs::path whole = fs::absolute(path).lexically_normal();
  return whole.has_filename() ? whole : whole.parent_path();
}

PathSet files_named_by(const std::optional<Command>& command) {
  PathSet files;
  for (const std::string& word : command.value_or(Command{}).words) {
    // A class path is several.
    for (const std::string_view part : split(word, ':')) {
      const fs::path path = whole_path(command->directory / part);
      if (!part.empty() && !is_of_the_system(path) && is_there(path)) {
        files.insert(path);
      }
    }
  }
  return files;
}

PathSet files_needed_by(const Case& test) {
  PathSet files = files_named_by(test.player);
  files.insert(test.submission.overlay.begin(), test.submission.overlay.end());
  fs::path place = whole_path(test.file);
  files.insert(place);
  while (place.has_relative_path()) {
    place = place.parent_path();
    if (is_there(place / "suite.yaml")) {
      files.insert(place / "suite.yaml");
    }
  }
  return files;
}

PathSet files_in(const PathSet& paths) {
  PathSet files;
  for (const fs::path& path : paths) {
    if (!is_there(path)) {
      throw Error(fmt::format("there is no {}", path.string()));
    }
    if (!fs::is_directory(path)) {
      files.insert(path);
      continue;
    }
    for (auto entry = fs::recursive_directory_iterator(path); entry != end(entry); ++entry) {
      if (entry->path().filename().string().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (entry->is_regular_file()) {
        files.insert(entry->path());
      }
    }
  }
  return files;
}

SuiteCopy::SuiteCopy(const PathSet& files, const fs::path& into)
    : root_(files.begin()->parent_path()), into_(fs::weakly_canonical(whole_path(into))) {
  for (const fs::path& file : files) {
    while (!lies_in(file, root_)) {
      root_ = root_.parent_path();
    }
  }
  for (const fs::path& file : files) {
    const fs::path copy = into_ / place_of(file);
    fs::create_directories(copy.parent_path());
    fs::copy_file(file, copy);
  }
}

fs::path SuiteCopy::place_of(const fs::path& original) const {
  return whole_path(original).lexically_relative(root_);
}

Case SuiteCopy::copy_of(const Case& original) const {
  try {
    return load_case(into_ / place_of(original.file));
  } catch (const TranscriptError& error) {
    throw Error(fmt::format("a copy of {} does not load; does it reach a file through a link? {}",
                            original.file.string(), error.what()));
  }
}

void SuiteCopy::check(const Case& original) const {
  const Case copy = copy_of(original);
  if (essence_of(copy) != essence_of(original)) {
    throw Error(fmt::format("a copy of {} would not be the same case, because a link leads to it; "
                            "name the suite's real folder",
                            original.file.string()));
  }
  PathSet named = files_named_by(copy.player);
  named.insert(copy.submission.overlay.begin(), copy.submission.overlay.end());
  if (copy.against_reference) {
    named.merge(files_named_by(copy.program));
  }
  for (const fs::path& path : named) {
    if (!lies_in(path, into_)) {
      throw Error(fmt::format("{} needs {}, which another machine will not have; name it by a path "
                              "from the suite's folder",
                              original.file.string(), path.string()));
    }
  }
}

std::optional<std::string> SuiteCopy::fault_in_running(const Case& original) const {
  if (!original.against_reference) {
    return std::nullopt;
  }
  const Case copy = copy_of(original);
  const Recording run = replay(copy, CommandProgram(copy.program.value()));
  if (run.ending.kind == Ending::Kind::fault) {
    return run.ending.reason;
  }
  if (!has_failed(run.ending) ||
      run.ending == replay(original, CommandProgram(original.program.value())).ending) {
    return std::nullopt;
  }
  return std::string(trim(tail(run.turns.back().output + run.ignored_stderr, 300)));
}

} // namespace rehearse
