#include "authoring/update.hpp"

#include "authoring/revise.hpp"
#include "authoring/yaml_editor.hpp"
#include "judge/ending.hpp"
#include "judge/judge.hpp"
#include "process/parallel.hpp"
#include "replay/replay.hpp"
#include "suite/doubt.hpp"
#include "support/difference.hpp"
#include "support/encoding.hpp"
#include "support/file.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "transcript/load.hpp"
#include "transcript/snippets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rehearse {
namespace {

using Form = YamlEditor::Form;

// A mistyped script looks like this, and following it would empty every case of one turn.
bool seems_not_to_start(const Case& test, const Recording& recording) {
  const int status = recording.ending.number;
  const bool fails_anew = recording.ending.kind == Ending::Kind::exited && status != 0 &&
                          status != test.step().exit.number;
  if (!fails_anew || recording.turns.size() > 1) {
    return false;
  }
  const bool expects_text = !test.step().turns.front().expected.value_or(Template{}).pieces.empty();
  return recording.ending.may_not_have_started() ||
         (expects_text && recording.turns.front().output.empty());
}

// Updating follows changes of wording. It must not turn a case into a test of a broken program, or
// throw away inputs.
void refuse_other_dialogue(const Case& test, const Recording& recording) {
  const std::size_t turns = recording.turns.size();
  const Turn& last = test.step().turns.at(turns - 1);
  if (const auto verdict = judge_abnormal_end(recording, test.step().exit, last.expected)) {
    throw Error(verdict->reason);
  }
  if (seems_not_to_start(test, recording)) {
    throw Error(fmt::format("The program ends at once with status {}, as if it could not start. If "
                            "that is right, edit the case by hand.",
                            recording.ending.number));
  }
  const bool waits = recording.ending.kind == Ending::Kind::waiting;
  const bool should_wait = last.input || test.step().exit.kind == ExpectedExit::Kind::waiting;
  if (waits != should_wait) {
    throw Error(fmt::format("At turn {} the program now {}. If that is right, record the case "
                            "again.",
                            turns, waits ? "asks for more input" : "ends"));
  }
}

WrittenTurn written_in(const Node& turn) {
  WrittenTurn written;
  if (const Node* const lines = turn.find("expect")) {
    written.lines = lines->text + (lines->text.empty() || lines->text.ends_with('\n') ? "" : "\n");
  }
  if (const Node* const prompt = turn.find("prompt")) {
    written.prompt = prompt->text;
  }
  if (const Node* const all = turn.find("stdout")) {
    const std::size_t last_line = all->text.rfind('\n') + 1;
    written = {all->text.substr(0, last_line), all->text.substr(last_line)};
  }
  return written;
}

void write_turn(YamlEditor& editor, const Node& turn, const WrittenTurn& text) {
  const WrittenTurn old = written_in(turn);
  const Node* const lines = turn.find("expect");
  const Node* const prompt = turn.find("prompt");
  if (const Node* const all = turn.find("stdout")) {
    editor.set(turn, *all, {text.lines + text.prompt, Form::block});
    return;
  }
  if (text.lines != old.lines && lines != nullptr) {
    editor.set(turn, *lines, {text.lines, Form::lines});
  } else if (text.lines != old.lines && prompt != nullptr) {
    editor.add_before(turn, *prompt, "expect", {text.lines, Form::lines});
  }
  if (text.prompt == old.prompt) {
    return;
  }
  if (prompt == nullptr && lines != nullptr) {
    editor.add_after(turn, *lines, "prompt", {text.prompt});
  } else if (prompt != nullptr && lines != nullptr && text.prompt.empty()) {
    editor.remove(turn, *prompt);
  } else if (prompt != nullptr) {
    editor.set(turn, *prompt, {text.prompt});
  }
}

// One pass over a file, with one recording.
class Revision {
public:
  Revision(const Case& test, const Recording& recording, Strictness strictness)
      : test_(test), recording_(recording), matcher_(matcher_for(test, strictness)),
        reviser_(test, strictness == Strictness::exact), writer_(test.snippets) {}

  std::string apply_to(const std::string& text) {
    const auto file = std::make_shared<const YamlFile>(test_.file, text);
    const Node root = parse_yaml(file);
    while (turns_done_ < recording_.turns.size() && revise_turn(root, turns_done_++)) {
    }
    // Comments and blank lines around a block can become part of it.
    std::string revised = edit(root, false);
    return holds_new_turns(revised) ? revised : edit(root, true);
  }

  std::size_t turns_done() const { return turns_done_; }
  const std::set<std::string>& spelled_out() const { return reviser_.spelled_out(); }

private:
  static const Node& turn_in(const Node& root, std::size_t turn) {
    const Node* const turns = root.find("turns");
    return turns != nullptr ? turns->items.at(turn) : root;
  }

  // False if a capture is lost, so that later turns cannot be matched.
  bool revise_turn(const Node& root, std::size_t turn) {
    const Turn& planned = test_.step().turns.at(turn);
    if (!planned.expected) {
      return true;
    }
    const std::string& output = recording_.turns[turn].output;
    const bool waits = planned.input || test_.step().exit.kind == ExpectedExit::Kind::waiting;
    std::optional<Captures> found =
        matcher_.match(fill_in(*planned.expected, captures_), output, waits);
    bool keeps_captures = true;
    if (!found) {
      const WrittenTurn& text = new_turns_[turn] =
          reviser_.revise(written_in(turn_in(root, turn)), output, captures_, waits);
      const Template expected = writer_.read(text.lines + text.prompt);
      keeps_captures = captures_in(expected) == captures_in(*planned.expected);
      found = matcher_.match(fill_in(expected, captures_), output, waits);
    }
    for (auto& [name, value] : found.value_or(Captures{})) {
      captures_[name] = std::move(value);
    }
    return keeps_captures;
  }

  std::string edit(const Node& root, bool only_quotes) const {
    YamlEditor editor(*root.source, only_quotes);
    for (const auto& [turn, text] : new_turns_) {
      write_turn(editor, turn_in(root, turn), text);
    }
    const Ending& ending = recording_.ending;
    const ExpectedExit& exit = test_.step().exit;
    if (ending.kind == Ending::Kind::exited && exit.kind != ExpectedExit::Kind::any &&
        (exit.kind != ExpectedExit::Kind::status || exit.number != ending.number)) {
      if (const Node* const old = root.find("exit")) {
        editor.set(root, *old, {std::to_string(ending.number)});
      } else {
        editor.append(root, "exit", std::to_string(ending.number));
      }
    }
    return editor.result();
  }

  bool holds_new_turns(const std::string& text) const {
    try {
      const Node root = parse_yaml(std::make_shared<const YamlFile>(test_.file, text));
      return std::ranges::all_of(new_turns_, [&](const auto& meant) {
        const WrittenTurn read = written_in(turn_in(root, meant.first));
        return read.lines + read.prompt == meant.second.lines + meant.second.prompt;
      });
    } catch (const TranscriptError&) {
      return false;
    }
  }

  const Case& test_;
  const Recording& recording_;
  Matcher matcher_;
  Reviser reviser_;
  TemplateWriter writer_;
  Captures captures_;
  std::map<std::size_t, WrittenTurn> new_turns_;
  std::size_t turns_done_ = 0;
};

Case parse_revised(const std::string& text, const fs::path& file) {
  try {
    return parse_case(text, file);
  } catch (const TranscriptError& error) {
    throw Error(fmt::format("A pattern that no longer matches may be needed later; mend it by "
                            "hand. The new case would not load: {}",
                            error.what()));
  }
}

// A turn that was cut short must not be written into the case.
Recording replay_until_sure(const Case& test, const Program& program, Strictness strictness) {
  const auto verdict_on = [&](const Recording& run) {
    return judge(test, run, strictness);
  };
  Recording quick = replay(test, program, strictness);
  const Verdict verdict = verdict_on(quick);
  if (!is_in_doubt(verdict, quick, verdict_on)) {
    return quick;
  }
  Recording thorough = replay(test, program, strictness, Care::thorough);
  return supersedes(verdict_on(thorough), verdict) ? thorough : quick;
}

std::string update(const fs::path& file, const Program& program, Strictness strictness) {
  const std::string bytes = read_file(file);
  const std::string original(YamlFile(file, bytes).text());
  std::string text = original;
  std::set<std::string> spelled_out;
  // A run stops at a capture that failed, so mending it may bring later turns to light.
  for (std::size_t turns_done = 0;;) {
    const Case test = parse_revised(text, file);
    const Recording recording = replay_until_sure(test, program, strictness);
    const Verdict verdict = judge(test, recording, strictness);
    if (verdict.passed()) {
      break;
    }
    if (verdict.outcome == Outcome::harness_error) {
      throw Error(verdict.reason);
    }
    refuse_other_dialogue(test, recording);
    if (verdict.turn.value_or(0) <= turns_done) {
      throw Error(fmt::format("Turn {} differs between runs. Use a pattern for what varies.",
                              verdict.turn.value_or(0)));
    }
    Revision revision(test, recording, strictness);
    text = revision.apply_to(text);
    turns_done = revision.turns_done();
    spelled_out.insert(revision.spelled_out().begin(), revision.spelled_out().end());
  }
  if (text == original) {
    return "";
  }
  if (read_file(file) != bytes) {
    throw Error("The file was edited while the case ran.");
  }
  write_file(file, encode_like(bytes, text));
  std::string changes = show_changes(original, text);
  for (const std::string& line : spelled_out) {
    changes +=
        visible(line) + " no longer matches, and is spelled out; the snippet is unchanged.\n";
  }
  return fmt::format("Updated {}\n{}", visible(file.string()), indent(changes, "  "));
}

} // namespace

std::string update_case(const Case& test, const Program& program, Strictness strictness) {
  try {
    return test.against_reference ? "" : update(test.file, program, strictness);
  } catch (const Error& error) {
    return visible(fmt::format("Not updated: {}. {}", test.file.string(), error.what())) + '\n';
  }
}

void update_cases(std::span<const Case> cases, const std::optional<Program>& stand_in,
                  const EngineOptions& options, const std::function<void(std::string_view)>& say) {
  Words said(cases.size());
  const auto say_all = [&] {
    for (const std::string& text : said) {
      if (!text.empty()) {
        say(text);
      }
    }
  };
  try {
    in_parallel(cases.size(), options.jobs, [&](std::size_t index) {
      const Case& test = cases[index];
      if (stand_in && (test.graded || options.all)) {
        said[index] = update_case(test, *stand_in, options.strictness);
      } else if (!stand_in && test.suite->program) {
        said[index] = update_case(test, program_of(*test.suite->program), options.strictness);
      }
    });
  } catch (const std::exception&) {
    // Even after Ctrl-C, no file changes unannounced.
    say_all();
    throw;
  }
  say_all();
}

} // namespace rehearse
