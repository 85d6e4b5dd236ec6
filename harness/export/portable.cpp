#include "export/portable.hpp"

#include "process/bundled.hpp"
#include "replay/replay.hpp"
#include "support/file.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

namespace rehearse {
namespace {

constexpr std::string_view loader_name = "ld.so";

// LD_LIBRARY_PATH would reach the programs that we start, which need the system's own libraries.
constexpr std::string_view launcher = R"sh(#!/bin/sh
self=$0
if [ -L "$self" ]; then self=$(readlink -f "$self"); fi
case $self in */*) ;; *) self=./$self ;; esac
lib=${{self%/*}}/{0}
exec "$lib/{1}" --argv0 "$0" --library-path "$lib" "$lib/rehearse/{2}" "$@"
)sh";

void copy_libraries(const fs::path& program, const fs::path& lib) {
  static const RE2 library(R"(\s*(?:(\S+) => )?(/.*) \(0x[0-9a-f]+\))");
  const Recording run = replay({.args = {program}, .piped_input = ""}, {}, Program{{"ldd"}});
  const std::string& listing = run.turns.back().output;
  if (run.ending != Ending{} || contains(listing, "not found")) {
    throw Error(fmt::format("cannot find the libraries of {}: {}{}", program.string(),
                            run.ending.reason, trim(listing)));
  }
  for (const std::string_view line : split_lines(listing)) {
    std::string name;
    std::string path;
    if (RE2::FullMatch(std::string(line), library, &name, &path)) {
      // Only the loader is asked for by its path.
      const bool is_loader = name.empty() || name.starts_with('/');
      fs::copy_file(path, lib / (is_loader ? loader_name : name), fs::copy_options::skip_existing);
    }
  }
}

void add_program(const fs::path& program, const fs::path& folder, const fs::path& script) {
  const std::string name = script.filename();
  if (!fs::exists(program)) {
    throw Error(fmt::format("{} is missing; build or install all of rehearse", program.string()));
  }
  copy_libraries(program, folder / "lib");
  fs::copy_file(program, folder / "lib/rehearse" / name);
  fs::create_directories(folder / script.parent_path());
  const std::string way_to_lib = fs::path("lib").lexically_relative(script.parent_path());
  write_file(folder / script, fmt::format(launcher, way_to_lib, loader_name, name));
  fs::permissions(folder / script, static_cast<fs::perms>(0755));
}

} // namespace

void write_portable_copy(const fs::path& folder) {
  const fs::path executable = fs::read_symlink("/proc/self/exe");
  // We are such a copy already.
  if (executable.filename() == loader_name) {
    for (const char* part : {"bin", "lib", "libexec"}) {
      fs::create_directories(folder / part);
      fs::copy(own_directory().parent_path() / part, folder / part, fs::copy_options::recursive);
    }
    return;
  }
  fs::create_directories(folder / "lib/rehearse");
  add_program(executable, folder, "bin/rehearse");
  for (const std::string_view name : bundled_names) {
    add_program(bundled_program(name).value(), folder, fs::path("libexec/rehearse") / name);
  }
}

} // namespace rehearse
