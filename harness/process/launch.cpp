#include "process/launch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include <unistd.h>

namespace rehearse {
namespace {

bool changes_output(std::string_view name) {
  // The three Java variables make the JVM print a line.
  constexpr std::array<std::string_view, 10> names{
      "COLUMNS",     "LINES",          "LANGUAGE",          "COLORTERM",        "NO_COLOR",
      "FORCE_COLOR", "CLICOLOR_FORCE", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"};
  return name.starts_with("LC_") || std::ranges::find(names, name) != names.end();
}

Environment read_standard_environment() {
  Environment variables = pinned_environment();
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const std::size_t equals = text.find('=');
    if (equals != std::string_view::npos && !changes_output(text.substr(0, equals))) {
      variables.emplace(text.substr(0, equals), text.substr(equals + 1));
    }
  }
  return variables;
}

} // namespace

const Environment& pinned_environment() {
  // A dumb terminal keeps readline and Node from drawing with escape codes.
  static const Environment pinned{{"TERM", "dumb"},
                                  {"LANG", "C.UTF-8"},
                                  {"LC_ALL", "C.UTF-8"},
                                  {"TZ", "UTC"},
                                  {"INPUTRC", "/dev/null"}};
  return pinned;
}

const Environment& standard_environment() {
  static const Environment standard = read_standard_environment();
  return standard;
}

std::vector<std::string> fit_to_limits(std::vector<std::string> command, const Limits& limits) {
  if (command.empty() || std::filesystem::path(command.front()).filename() != "java") {
    return command;
  }
  constexpr std::uint64_t jvm_itself = 64;
  constexpr std::uint64_t smallest_heap = 8;
  const std::uint64_t total = std::max(limits.memory / megabyte, jvm_itself + smallest_heap);
  const std::uint64_t heap = std::min(total * 3 / 4, total - jvm_itself);
  // The user's own -Xmx comes later, and so wins. Without -UsePerfData, JVMs that we kill leave
  // files in /tmp, and JVMs in different namespaces warn about each other's.
  command.insert(command.begin() + 1, {fmt::format("-Xmx{}m", heap), "-XX:-UsePerfData"});
  return command;
}

} // namespace rehearse
