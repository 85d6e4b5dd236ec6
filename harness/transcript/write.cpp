#include "transcript/write.hpp"

#include "support/path.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "transcript/emit.hpp"
#include "transcript/load.hpp"
#include "transcript/words.hpp"

#include <fmt/format.h>

namespace rehearse {
namespace {

using Entries = std::vector<std::pair<std::string, std::string>>;

// A value that starts with a newline stands below its key.
std::string entry(std::string_view key, std::string_view value) {
  return fmt::format("{}:{}{}", key, value.starts_with('\n') ? "" : " ", value);
}

std::string line_of(const Template& text) {
  return yaml_scalar(to_source(text));
}

std::string or_empty_list(const std::string& items) {
  return items.empty() ? "[]" : items;
}

std::string command_value(const std::optional<Command>& command, const fs::path& file) {
  if (!command) {
    return "[]";
  }
  Words words = command->words;
  std::error_code unknown;
  const bool is_beside =
      !file.empty() && fs::weakly_canonical(fs::absolute(file).parent_path(), unknown) ==
                           fs::weakly_canonical(command->directory, unknown);
  if (!is_beside) {
    if (is_file(command->directory / words.front())) {
      words.front() = (command->directory / words.front()).lexically_normal();
    }
    words = relocated(std::move(words), command->directory, {});
  }
  return words.size() == 1 && !contains(words[0], " ") ? yaml_scalar(words[0]) : yaml_list(words);
}

std::string ignore_value(const Ignored& ignored) {
  Words words;
  for (const IgnoreWord& each : ignore_words) {
    if (ignored.*each.flag) {
      words.emplace_back(each.word);
    }
  }
  return yaml_list(words);
}

std::string accept_value(const std::vector<Acceptance>& accept) {
  std::string items;
  for (const Acceptance& item : accept) {
    if (const auto* const spellings = std::get_if<Spellings>(&item)) {
      items += "\n  - " + yaml_list(spellings->words);
    } else if (const auto* const rewrite = std::get_if<Rewrite>(&item)) {
      items += "\n  - rewrite: " + line_of(rewrite->from) + "\n    to: " + line_of(rewrite->to);
    } else {
      items += "\n  - optional: " + line_of(std::get<OptionalLine>(item).line);
    }
  }
  return or_empty_list(items);
}

std::string only_value(const std::vector<Template>& lines) {
  std::string items;
  for (const Template& line : lines) {
    items += "\n  - " + line_of(line);
  }
  return or_empty_list(items);
}

std::string ranges_value(const Ranges& ranges) {
  Words items;
  for (const auto& [name, range] : ranges) {
    items.push_back(fmt::format("{}: {}..{}", name, range.low, range.high));
  }
  return "{" + join(items, ", ") + "}";
}

std::string secret_value(const Secret& secret) {
  const Words args = mapped(secret.args, [](const Template& each) { return to_source(each); });
  return "\n  find: " + line_of(secret.find) + "\n  args: " + yaml_list(args) +
         (secret.range.empty() ? "" : "\n  range: " + ranges_value(secret.range));
}

std::string inputs_value(const Inputs& inputs) {
  std::string args;
  for (const Words& words : inputs.args) {
    args += "\n    - " + yaml_list(words);
  }
  std::string rules;
  for (const Inputs::Rule& rule : inputs.rules) {
    rules += "\n    - " + (rule.after ? "after: " + line_of(*rule.after) + "\n      " : "");
    rules += "send: " + yaml_list(rule.send);
  }
  return fmt::format("\n  {}\n  turns: {}\n  {}", entry("args", or_empty_list(args)), inputs.turns,
                     entry("rules", or_empty_list(rules)));
}

std::string limits_value(const Limits& limits, const Limits& inherited) {
  Words items;
  if (limits.time != inherited.time) {
    items.push_back("time: " + format_duration(limits.time));
  }
  // A change of `time` alone may change `wall`.
  if (limits.wall != inherited.wall || limits.time != inherited.time) {
    items.push_back("wall: " + format_duration(limits.wall));
  }
  if (limits.memory != inherited.memory) {
    items.push_back("memory: " + format_size(limits.memory));
  }
  if (limits.output != inherited.output) {
    items.push_back("output: " + format_size(limits.output));
  }
  if (limits.processes != inherited.processes) {
    items.push_back(fmt::format("processes: {}", limits.processes));
  }
  return "{" + join(items, ", ") + "}";
}

std::string slips_value(const std::optional<SlipPrices>& slips) {
  if (!slips) {
    return "false";
  }
  const std::string at_most = slips->at_most ? fmt::format(", at_most: {}", *slips->at_most) : "";
  return fmt::format("{{cost: {}{}}}", slips->cost, at_most);
}

using Texts = std::map<std::string, std::string>;

std::string changed_texts(const Texts& texts, const Texts& inherited, bool as_snippets) {
  std::string items;
  for (const auto& [name, text] : texts) {
    if (!inherited.contains(name) || inherited.at(name) != text) {
      const bool as_block = as_snippets && contains(text, "\n");
      items += "\n  " +
               entry(yaml_scalar(name), as_block ? yaml_block(text + "\n", 2) : yaml_scalar(text));
    }
  }
  return items;
}

// Every key but the dialogue. Comparing two such lists tells what a case has to say for itself.
Entries settings_of(const Case& test, const Case& inherited, const fs::path& file) {
  const auto flag = [](bool value) {
    return value ? "true" : "false";
  };
  return {
      {"source", yaml_scalar(test.source)},
      {"points", fmt::format("{}", test.points)},
      {"part_credit", fmt::format("{}", test.part_credit)},
      {"hidden", flag(test.hidden)},
      {"graded", flag(test.graded)},
      {"program", command_value(test.suite->program, file)},
      {"args", yaml_list(test.step().args)},
      {"env", changed_texts(test.step().env, inherited.step().env, false)},
      {"limits", limits_value(test.limits, inherited.limits)},
      {"snippets", changed_texts(test.snippets, inherited.snippets, true)},
      {"ignore", ignore_value(test.tolerance.ignore)},
      {"accept", accept_value(test.tolerance.accept)},
      {"only", only_value(test.only)},
      {"against", test.against_reference ? "reference" : "transcript"},
      {"secret", test.secret ? secret_value(*test.secret) : ""},
      {"player", command_value(test.player, file)},
      {"repeat", std::to_string(test.repeat)},
      {"covers", test.covers.empty() ? "" : ranges_value(test.covers)},
      {"reaches", only_value(test.reaches)},
      {"slips", slips_value(test.suite->slips)},
      {"inputs", test.suite->inputs ? inputs_value(*test.suite->inputs) : ""},
  };
}

std::string input_entry(const Input& input) {
  if (input.kind == InputKind::eof) {
    return "eof: true";
  }
  if (input.kind == InputKind::line) {
    return entry("send", line_of(input.text));
  }
  return entry("key",
               key_name(literal_text(input.text).value_or("")).value_or(line_of(input.text)));
}

Words turn_entries(const Turn& turn, const TemplateWriter& writer) {
  Words entries;
  if (turn.expected) {
    const std::string text = writer.write(*turn.expected);
    const std::size_t prompt = text.rfind('\n') + 1;
    if (prompt > 0 || text.empty()) {
      entries.push_back(entry("expect", yaml_lines(text.substr(0, prompt), 4)));
    }
    if (prompt < text.size()) {
      entries.push_back(entry("prompt", yaml_scalar(text.substr(prompt))));
    }
  }
  if (turn.input) {
    entries.push_back(input_entry(*turn.input));
  }
  return entries;
}

std::string dialogue_of(const Case& test) {
  const TemplateWriter writer(test.snippets);
  std::string text;
  if (test.step().piped_input) {
    const std::string input = TemplateWriter({}).write(Template::literal(*test.step().piped_input));
    text = entry("stdin", yaml_block(input, 0)) + '\n';
    if (const std::optional<Template>& expected = test.step().turns.front().expected) {
      text += entry("stdout", yaml_block(writer.write(*expected), 0)) + '\n';
    }
    return text;
  }
  for (const Turn& turn : test.step().turns) {
    if (const Words entries = turn_entries(turn, writer); !entries.empty()) {
      text += "  - " + join(entries, "\n    ") + '\n';
    }
  }
  return text.empty() ? "" : "turns:\n" + text;
}

} // namespace

std::string exit_word(const ExpectedExit& exit) {
  switch (exit.kind) {
  case ExpectedExit::Kind::signal:
    return signal_word(exit.number);
  case ExpectedExit::Kind::any:
    return "any";
  case ExpectedExit::Kind::waiting:
    return "waiting";
  case ExpectedExit::Kind::status:
    break;
  }
  return std::to_string(exit.number);
}

std::string write_case(const Case& test, const Case& inherited) {
  std::string text = test.name.empty() ? "" : entry("name", yaml_scalar(visible(test.name))) + '\n';
  const Entries own = settings_of(test, inherited, test.file);
  const Entries given = settings_of(inherited, inherited, test.file);
  for (std::size_t index = 0; index < own.size(); ++index) {
    if (own[index] != given[index] && !own[index].second.empty()) {
      text += entry(own[index].first, own[index].second) + '\n';
    }
  }
  if (test.step().stderr_mode !=
      (test.step().piped_input ? StderrMode::ignore : inherited.step().stderr_mode)) {
    text += test.step().stderr_mode == StderrMode::merge ? "stderr: merge\n" : "stderr: ignore\n";
  }
  text += dialogue_of(test);
  if (test.step().exit.stated || exit_word(test.step().exit) != exit_word(inherited.step().exit)) {
    text += entry("exit", exit_word(test.step().exit)) + '\n';
  }
  return text;
}

std::string write_case(const Case& test, bool stand_alone) {
  const Case inherited = stand_alone ? Case{} : load_defaults(test.file.parent_path());
  Case placed = test;
  placed.snippets = inherited.snippets;
  if (stand_alone) {
    placed.file.clear();
  }
  return write_case(placed, inherited);
}

} // namespace rehearse
