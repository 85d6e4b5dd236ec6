#include "transcript/write_step.hpp"

#include "support/text.hpp"
#include "transcript/emit.hpp"
#include "transcript/words.hpp"
#include "transcript/write.hpp"

#include <fmt/format.h>

namespace rehearse {
namespace {

std::string below(std::size_t key_column, std::string_view line) {
  return fmt::format("\n{:{}}{}", "", key_column + 2, line);
}

std::string texts_value(const Words& texts, std::size_t key_column) {
  if (texts.size() == 1) {
    return yaml_block(texts.front(), key_column);
  }
  return yaml_list(texts);
}

// For a key in that column.
std::string check_value(const TextCheck& check, const TemplateWriter& writer, std::size_t column) {
  if (check.whole) {
    return yaml_block(writer.write(*check.whole), column);
  }
  const auto sources = [](const std::vector<Template>& parts) {
    return yaml_list(mapped(parts, [](const Template& part) { return to_source(part); }));
  };
  std::string value;
  value += check.contains.empty() ? "" : below(column, entry("contains", sources(check.contains)));
  value += check.lacks.empty() ? "" : below(column, entry("lacks", sources(check.lacks)));
  if (check.any_order) {
    value +=
        below(column, entry("any_order", yaml_block(writer.write(*check.any_order), column + 2)));
  }
  if (!check.compare.empty()) {
    const Words texts = mapped(check.with, [](const std::string& text) {
      return TemplateWriter({}).write(Template::literal(text));
    });
    value += below(column, entry("compare", check.compare.size() == 1 ? check.compare.front()
                                                                      : yaml_list(check.compare)));
    value += below(column, entry("with", texts_value(texts, column + 2)));
  }
  return value;
}

std::string input_entry(const Input& input) {
  if (input.kind == InputKind::eof) {
    return "eof: true";
  }
  if (input.kind == InputKind::signal) {
    return entry("signal", line_of(input.text));
  }
  if (input.kind == InputKind::line) {
    return entry("send", line_of(input.text));
  }
  return entry("key",
               key_name(literal_text(input.text).value_or("")).value_or(line_of(input.text)));
}

Words turn_entries(const Turn& turn, const TemplateWriter& writer) {
  Words entries;
  if (turn.is_screen && turn.is_checked()) {
    const TextCheck check = turn.looser.value_or(TextCheck{.whole = turn.expected});
    entries.push_back(entry("screen", check_value(check, writer, 4)));
  } else if (turn.looser) {
    entries.push_back(entry("expect", check_value(*turn.looser, writer, 4)));
  }
  if (turn.expected && !turn.is_screen) {
    const std::string text = writer.write(*turn.expected);
    const std::size_t prompt = text.rfind('\n') + 1;
    if (!turn.looser && (prompt > 0 || text.empty())) {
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

// Gives each key of one step that differs from the defaults, in the first column.
class StepWriter {
public:
  StepWriter(const Case& test, const Step& step, const Step& defaults)
      : file_(test.file), writer_(test.snippets), step_(step), defaults_(defaults) {}

  std::string start() && {
    add_start();
    return std::move(text_);
  }

  std::string rest() && {
    add_rest();
    return std::move(text_);
  }

private:
  void add_start() {
    add("shell", step_.shell != defaults_.shell,
        contains(step_.shell, "\n") ? yaml_block(step_.shell + '\n', 0) : yaml_scalar(step_.shell));
    add("args", step_.args != defaults_.args, yaml_list(step_.args));
    add("env", true, changed_texts(step_.env, defaults_.env, false));
  }

  void add_rest() {
    add("files", true, files_value());
    const bool is_usual =
        step_.stderr_mode == (step_.piped_input ? StderrMode::ignore : defaults_.stderr_mode);
    add("stderr", !step_.expected_stderr && (!is_usual || defaults_.expected_stderr),
        step_.stderr_mode == StderrMode::merge ? "merge" : "ignore");
    add_dialogue();
    if (step_.expected_stderr) {
      add("stderr", true,
          below(0, entry("expect", check_value(*step_.expected_stderr, writer_, 2))));
    }
    add("exit", step_.exit.stated || exit_word(step_.exit) != exit_word(defaults_.exit),
        exit_word(step_.exit));
    add("creates", true, creates_value());
  }

  void add(std::string_view key, bool is_needed, const std::string& value) {
    text_ += is_needed && !value.empty() ? entry(key, value) + '\n' : "";
  }

  void add_dialogue() {
    if (step_.piped_input) {
      const Turn& turn = step_.turns.front();
      add("stdin", !step_.piped_input->empty() || !turn.is_checked() || step_.shell.empty(),
          yaml_block(stdin_source(), 0));
      if (turn.is_checked()) {
        add("stdout", true,
            check_value(turn.looser.value_or(TextCheck{.whole = turn.expected}), writer_, 0));
      }
      return;
    }
    std::string turns;
    for (const Turn& turn : step_.turns) {
      if (const Words entries = turn_entries(turn, writer_); !entries.empty()) {
        turns += "\n  - " + join(entries, "\n    ");
      }
    }
    add("turns", true, turns);
  }

  std::string stdin_source() const {
    return TemplateWriter({}).write(Template::literal(step_.piped_input.value()));
  }

  std::string path_value(std::string_view key, const fs::path& source) const {
    const fs::path path =
        file_.empty() ? source : source.lexically_relative(whole_path(file_).parent_path());
    return below(2, entry(key, yaml_scalar(path.string())));
  }

  std::string files_value() const {
    std::string value;
    for (const auto& [path, file] : step_.files) {
      const auto usual = defaults_.files.find(path);
      if (usual == defaults_.files.end() || usual->second.digest != file.digest) {
        value += below(0, entry(yaml_scalar(path), file.source.empty()
                                                       ? yaml_block(*file.contents, 2)
                                                       : path_value("from", file.source)));
      }
    }
    return value;
  }

  std::string file_check_value(const FileCheck& check) const {
    switch (check.kind) {
    case FileCheck::Kind::present:
      return "{absent: false}";
    case FileCheck::Kind::absent:
      return "{absent: true}";
    case FileCheck::Kind::bytes:
      return path_value("same_as", check.same_as.source);
    default:
      return check_value(check.text, writer_, 2);
    }
  }

  std::string creates_value() const {
    std::string value;
    for (const auto& [path, check] : step_.creates) {
      value += below(0, entry(yaml_scalar(path), file_check_value(check)));
    }
    return value;
  }

  const fs::path& file_;
  TemplateWriter writer_;
  const Step& step_;
  const Step& defaults_;
  std::string text_;
};

} // namespace

std::string entry(std::string_view key, std::string_view value) {
  return fmt::format("{}:{}{}", key, value.starts_with('\n') ? "" : " ", value);
}

std::string line_of(const Template& text) {
  return yaml_scalar(to_source(text));
}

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

std::string exit_word(const ExpectedExit& exit) {
  switch (exit.kind) {
  case ExpectedExit::Kind::signal:
    return exit.number == 0 ? "signal" : signal_word(exit.number);
  case ExpectedExit::Kind::nonzero:
    return "nonzero";
  case ExpectedExit::Kind::any:
    return "any";
  case ExpectedExit::Kind::waiting:
    return "waiting";
  case ExpectedExit::Kind::status:
    break;
  }
  return std::to_string(exit.number);
}

WrittenSteps write_steps(const Case& test, const Step& inherited) {
  const auto written = [&](const Step& step, const Step& defaults) {
    return WrittenSteps{.start = StepWriter(test, step, defaults).start(),
                        .rest = StepWriter(test, step, defaults).rest()};
  };
  if (test.steps.size() == 1) {
    return written(test.step(), inherited);
  }
  std::string text = "steps:\n";
  Step defaults = inherited;
  for (const Step& step : test.steps) {
    const auto [start, rest] = written(step, defaults);
    text += yaml_item(start + rest);
    defaults.files.clear();
  }
  return {.rest = text};
}

} // namespace rehearse
