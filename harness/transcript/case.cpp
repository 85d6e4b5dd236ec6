#include "transcript/case.hpp"

#include <fmt/format.h>

namespace rehearse {

bool runs_in_fresh_folder(const Case& test) {
  const Step& step = test.step();
  return test.fresh_folder || test.steps.size() > 1 || !step.shell.empty() || !step.files.empty() ||
         !step.creates.empty();
}

std::optional<TerminalSize> terminal_of(const Case& test) {
  const bool has_screen = std::ranges::any_of(test.steps, [](const Step& step) {
    return std::ranges::any_of(step.turns, &Turn::is_screen);
  });
  return has_screen ? test.terminal.value_or(TerminalSize{}) : test.terminal;
}

bool is_signal(InputKind kind, std::string_view bytes) {
  return kind == InputKind::signal ||
         (kind == InputKind::key && (bytes == "\x03" || bytes == "\x1C"));
}

bool sends_signal(const Turn& turn) {
  return turn.input && turn.input->kind != InputKind::line &&
         is_signal(turn.input->kind, literal_text(turn.input->text).value_or(""));
}

bool needs_program(const Case& test) {
  return std::ranges::any_of(test.steps, [](const Step& step) {
    // The shell may read its script from there.
    const std::string script = step.shell + step.piped_input.value_or("");
    return step.shell.empty() || contains(script, "$PROGRAM") || contains(script, "${PROGRAM");
  });
}

fs::path address_of(const fs::path& file, std::size_t part) {
  return part == 0 ? file : fs::path(fmt::format("{}#{}", file.string(), part));
}

std::vector<fs::path> given_sources(const Case& test) {
  std::vector<fs::path> sources;
  for (const Step& step : test.steps) {
    for (const auto& [path, file] : step.files) {
      sources.push_back(file.source);
    }
  }
  std::erase(sources, fs::path());
  return sources;
}

std::vector<fs::path> answer_sources(const Case& test) {
  std::vector<fs::path> sources;
  for (const Step& step : test.steps) {
    for (const auto& [path, check] : step.creates) {
      sources.push_back(check.same_as.source);
    }
  }
  std::erase(sources, fs::path());
  return sources;
}

} // namespace rehearse
