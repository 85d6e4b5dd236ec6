// The `play` key.

#include "support/text.hpp"
#include "transcript/keys.hpp"
#include "transcript/values.hpp"
#include "transcript/words.hpp"

#include <fmt/format.h>

namespace rehearse {
namespace {

std::string as_color(const Node& node) {
  // In the order of their codes, 30 to 37.
  const std::size_t index = as_one_of(
      node, {"black", "red", "green", "yellow", "blue", "magenta", "cyan", "white", "dim"});
  return index < 8 ? fmt::format("1;{}", 30 + index) : "2";
}

std::map<std::string, std::string> read_bindings(const Node& map) {
  std::map<std::string, std::string> bindings;
  for (const Node& line : as_map(map, "{up: w, down: s}")) {
    const std::optional<std::string> bytes = key_bytes(line.key);
    if (!bytes && !is_one_character(line.key)) {
      line.fail_at_key(fmt::format(
          "{} is not a key; {}", in_quotes(line.key),
          suggest(line.key, named_keys(), "write one character, or a name such as up")));
    }
    bindings[bytes.value_or(line.key)] = as_verbatim(line);
  }
  return bindings;
}

PlaySettings::Paint read_paint(const Node& item, Draft& draft) {
  check_keys(item, {"lines", "colors"});
  const Node* const lines = item.find("lines");
  const Node* const colors = item.find("colors");
  if (lines == nullptr || colors == nullptr) {
    item.fail("painting needs `lines`, a pattern, and `colors`; add what is missing");
  }
  PlaySettings::Paint paint{.lines = draft.snippets.read_line(*lines)};
  for (const Node& color : as_map(*colors, "{P: yellow}")) {
    if (!is_one_character(color.key)) {
      color.fail_at_key("a colour belongs to one character; list each by itself");
    }
    paint.colors[color.key] = as_color(color);
  }
  return paint;
}

} // namespace

void read_play(const Node& value, Draft& draft) {
  check_keys(value, {"about", "rules", "program", "args", "keys", "keys-after", "paint"});
  PlaySettings& play = draft.test.own_suite().play;
  for (const Node& setting : value.items) {
    if (setting.key == "about") {
      play.about = trim(as_text(setting));
    } else if (setting.key == "rules") {
      play.rules = trim_end(as_text(setting));
    } else if (setting.key == "program") {
      play.program = as_command(setting);
    } else if (setting.key == "args") {
      play.args = as_choices(as_list(setting, "[12, \"{{1..999}}\"]"));
    } else if (setting.key == "keys") {
      play.keys = read_bindings(setting);
    } else if (setting.key == "keys-after") {
      play.keys_after = draft.snippets.read_line(setting);
    } else {
      play.paint.clear();
      for (const Node& item : as_list(setting, "\"- lines: PATTERN\", with `colors`")) {
        play.paint.push_back(read_paint(item, draft));
      }
    }
  }
}

} // namespace rehearse
