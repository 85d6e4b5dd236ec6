#include "console/painter.hpp"

#include "support/unicode.hpp"

#include <utility>

namespace rehearse {
namespace {

std::string in_colors(std::string_view line, const std::map<std::string, std::string>& colors) {
  std::string painted;
  std::string_view current;
  const auto change_to = [&](std::string_view color) {
    if (color != current) {
      painted += color.empty() ? "\x1B[0m" : "\x1B[0;" + std::string(color) + "m";
      current = color;
    }
  };
  for (const Character character : Characters(line)) {
    const auto color = colors.find(std::string(character.bytes));
    change_to(color == colors.end() ? std::string_view() : color->second);
    painted += character.bytes;
  }
  change_to({});
  return painted;
}

} // namespace

std::string Painter::add(std::string_view output) {
  if (paints_.empty()) {
    return std::string(output);
  }
  std::string shown;
  for (auto end = output.find('\n'); end != std::string_view::npos; end = output.find('\n')) {
    shown += paint(flush().append(output.substr(0, end))) + '\n';
    output.remove_prefix(end + 1);
  }
  unfinished_ += output;
  return shown;
}

std::string Painter::flush() {
  return std::exchange(unfinished_, {});
}

std::string Painter::paint(std::string_view line) {
  for (const PlaySettings::Paint& rule : paints_) {
    if (matcher_.match(rule.lines, line, false)) {
      return in_colors(line, rule.colors);
    }
  }
  return std::string(line);
}

} // namespace rehearse
