#include "transcript/keys.hpp"

#include "support/text.hpp"
#include "transcript/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace rehearse {
namespace {

void read_version(const Node& value, Draft& /*draft*/) {
  if (as_text(value) != "1") {
    value.fail(fmt::format("this rehearse reads only version 1, and version {} needs a newer "
                           "rehearse; upgrade, or write `version: 1`",
                           in_quotes(value.text)));
  }
}

void read_name(const Node& value, Draft& draft) {
  draft.test.name = trim(as_text(value));
  if (draft.test.name.empty()) {
    value.fail("the name is empty; give one, or leave the key out to use the file's name");
  }
}

void read_source(const Node& value, Draft& draft) {
  draft.test.source = trim(as_text(value));
}

// For a key that is one member of the case, read by one function.
template <auto Member, auto Read, auto... Bounds>
void read_member(const Node& value, Draft& draft) {
  draft.test.*Member = Read(value, Bounds...);
}

void read_points(const Node& value, Draft& draft) {
  draft.test.points = as_number(value, max_points);
}

void read_program(const Node& value, Draft& draft) {
  draft.test.own_suite().program = as_command(value);
}
void read_args(const Node& value, Draft& draft) {
  draft.test.step().args = as_arguments(value);
}
void read_stderr(const Node& value, Draft& draft) {
  draft.test.step().stderr_mode =
      as_one_of(value, {"merge", "ignore"}) == 0 ? StderrMode::merge : StderrMode::ignore;
}

void read_against(const Node& value, Draft& draft) {
  draft.test.against_reference = as_one_of(value, {"reference", "transcript"}) == 0;
}

void read_snippets(const Node& value, Draft& draft) {
  draft.snippets.define(value);
  for (const Node& snippet : value.items) {
    draft.test.snippets[snippet.key] =
        snippet.text.substr(0, snippet.text.size() - (snippet.text.ends_with('\n') ? 1 : 0));
  }
}

struct Key {
  std::string_view name;
  void (*read)(const Node& value, Draft& draft);
  bool case_only = false;
};

// They are read in this order, whatever the file's, so a reader can rely on those above it.
constexpr std::array keys{
    Key{"version", read_version},
    Key{"name", read_name, true},
    Key{"source", read_source},
    Key{"points", read_points},
    Key{"hidden", read_member<&Case::hidden, as_flag>},
    Key{"graded", read_member<&Case::graded, as_flag>},
    Key{"program", read_program},
    Key{"args", read_args},
    Key{"env", read_env},
    Key{"limits", read_limits},
    Key{"stderr", read_stderr},
    Key{"exit", read_exit},
    Key{"snippets", read_snippets},
    Key{"ignore", read_ignore},
    Key{"accept", read_accept},
    Key{"only", read_only},
    Key{"against", read_against},
    Key{"secret", read_secret},
    Key{"player", read_member<&Case::player, as_command>},
    Key{"repeat", read_member<&Case::repeat, as_integer, 1, 100'000>},
    Key{"covers", read_covers},
    Key{"reaches", read_reaches},
    Key{"inputs", read_inputs},
    Key{"play", read_play},
    Key{"submission", read_submission},
    Key{"part_credit", read_part_credit},
    Key{"slips", read_slips},
    Key{"turns", read_turns, true},
    Key{"stdin", read_stdin, true},
    Key{"stdout", read_stdout, true},
};

Words key_names(FileKind kind) {
  Words names;
  for (const Key& key : keys) {
    if (!key.case_only || kind == FileKind::single_case) {
      names.emplace_back(key.name);
    }
  }
  return names;
}

void refuse_misplaced_keys(const Node& root, FileKind kind) {
  for (const Key& key : keys) {
    const Node* const value = root.find(key.name);
    if (value != nullptr && key.case_only && kind == FileKind::suite) {
      value->fail_at_key(
          fmt::format("a suite cannot have `{}`; move it to a case's file", key.name));
    }
  }
  for (const std::string_view name : {"expect", "prompt", "send", "key", "eof"}) {
    if (const Node* const value = root.find(name)) {
      value->fail_at_key(fmt::format("`{}` belongs to a turn; indent it under `turns:`", name));
    }
  }
}

void finish_piped(Draft& draft) {
  if (draft.has("turns")) {
    draft.fail_at(draft.has("stdin") ? "stdin" : "stdout",
                  "a case has either `turns` or `stdin` and `stdout`; remove one kind");
  }
  if (draft.test.step().exit.kind == ExpectedExit::Kind::waiting) {
    draft.fail_at("exit", "with `stdin` the input ends, so the program is never left waiting; "
                          "use `turns`, or give a status");
  }
  draft.test.step().piped_input = draft.test.step().piped_input.value_or("");
  if (!draft.has("stderr")) {
    draft.test.step().stderr_mode = StderrMode::ignore;
  }
}

bool checks_something(const Node& root, const Case& test) {
  return test.against_reference || !test.covers.empty() ||
         (root.find("exit") != nullptr && test.step().exit.kind != ExpectedExit::Kind::any) ||
         std::ranges::any_of(test.step().turns,
                             [](const Turn& turn) { return turn.expected.has_value(); });
}

} // namespace

void read_keys(const Node& root, FileKind kind, Draft& draft) {
  if (root.kind == Node::Kind::empty) {
    return;
  }
  // A later version may have keys that we do not know, and that is not what is wrong with it.
  if (const Node* const version = root.find("version")) {
    read_version(*version, draft);
  }
  refuse_misplaced_keys(root, kind);
  check_keys(root, key_names(kind));
  for (const Key& key : keys) {
    if (const Node* const value = root.find(key.name)) {
      draft.given[value->key] = {value->source, value->key_begin};
      key.read(*value, draft);
    }
  }
}

Case finish_case(const Node& root, Draft draft) {
  if (draft.has("stdin") || draft.has("stdout")) {
    finish_piped(draft);
  }
  check_random_keys(draft);
  if (!checks_something(root, draft.test)) {
    root.source->fail(0, "this case checks nothing; give a turn an `expect` or a `prompt`, or add "
                         "`stdout`, `exit` or `against: reference`");
  }
  return std::move(draft.test);
}

} // namespace rehearse
