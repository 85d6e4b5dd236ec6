// The keys for random programs and for random dialogues.

#include "support/text.hpp"
#include "transcript/choice.hpp"
#include "transcript/keys.hpp"
#include "transcript/values.hpp"

#include <fmt/format.h>

namespace rehearse {
namespace {

Ranges as_ranges(const Node& node) {
  Ranges ranges;
  for (const Node& item : as_map(node, "{x: 1..10}")) {
    const std::optional<Range> range = parse_range(as_text(item));
    if (!range) {
      item.fail(fmt::format("{} is not a range; write two whole numbers, the lower first: 1..10",
                            in_quotes(item.text)));
    }
    ranges[item.key] = *range;
  }
  return ranges;
}

void check_captured(const std::string& name, const Secret& secret, const Place& place) {
  const Names captures = captures_in(secret.find);
  if (!captures.contains(name)) {
    const Words known(captures.begin(), captures.end());
    place.fail(fmt::format("the secret's `find` captures no {}; {}", in_quotes(name),
                           suggest(name, known, "capture it there with {{name:REGEX}}")));
  }
}

// What an outer suite gave may not fit a new `find`, so this looks at the merged secret.
void check_secret(const Secret& secret, const Node& value) {
  const auto place_of = [&](std::string_view key) {
    const Node* const node = value.find(key);
    return Place{value.source, node != nullptr ? node->begin : value.key_begin};
  };
  if (secret.find.pieces.empty() || secret.args.empty()) {
    value.fail_at_key("a secret needs `find`, the text that reveals it, and `args`, which pass it "
                      "to the reference; add what is missing");
  }
  for (const auto& [name, range] : secret.range) {
    check_captured(name, secret, place_of("range"));
  }
  for (const Template& argument : secret.args) {
    for (const Template::Piece& piece : argument.pieces) {
      if (const auto* const reference = std::get_if<Template::Reference>(&piece)) {
        check_captured(reference->name, secret, place_of("args"));
      }
    }
  }
}

Inputs::Rule read_rule(const Node& node, Draft& draft) {
  check_keys(node, {"after", "send"});
  Inputs::Rule rule;
  if (const Node* const after = node.find("after")) {
    rule.after = draft.snippets.read_line(*after);
  }
  if (const Node* const send = node.find("send")) {
    rule.send = as_choices(as_one_or_more(*send, "[yes, no, \"{{1..10}}\"]"));
  }
  if (rule.send.empty()) {
    node.fail("this rule has nothing to type; add `send: [one, two]`");
  }
  return rule;
}

} // namespace

void read_secret(const Node& value, Draft& draft) {
  check_keys(value, {"find", "args", "range"});
  Secret secret = draft.test.secret.value_or(Secret{});
  if (const Node* const find = value.find("find")) {
    secret.find = draft.snippets.read_line(*find);
  }
  if (const Node* const args = value.find("args"); args != nullptr && !secret.find.pieces.empty()) {
    secret.args.clear();
    for (const Node& item : as_list(*args, "[--secret, \"{{x}}\"]")) {
      secret.args.push_back(
          draft.snippets.read_plain(item, as_argument(item), captures_in(secret.find)));
    }
  }
  if (const Node* const range = value.find("range")) {
    secret.range = as_ranges(*range);
  }
  check_secret(secret, value);
  draft.test.secret = std::move(secret);
}

void read_covers(const Node& value, Draft& draft) {
  for (const auto& [name, range] : as_ranges(value)) {
    draft.test.covers[name] = range;
  }
}

void read_reaches(const Node& value, Draft& draft) {
  draft.test.reaches.clear();
  for (const Node& item : as_one_or_more(value, "[You win]")) {
    draft.test.reaches.push_back(draft.snippets.read_line(item));
  }
}

void read_inputs(const Node& value, Draft& draft) {
  check_keys(value, {"args", "turns", "rules"});
  Inputs inputs = draft.test.suite->inputs.value_or(Inputs{});
  if (const Node* const args = value.find("args")) {
    constexpr std::string_view example = "[[\"{{1..10}}\", easy], [--help]]";
    inputs.args.clear();
    for (const Node& words : as_list(*args, example)) {
      inputs.args.push_back(as_choices(as_list(words, example)));
    }
  }
  if (const Node* const turns = value.find("turns")) {
    inputs.turns = as_integer(*turns, 1, 100'000);
  }
  if (const Node* const rules = value.find("rules")) {
    inputs.rules.clear();
    for (const Node& rule : as_list(*rules, "\"- send: [one, two]\"")) {
      inputs.rules.push_back(read_rule(rule, draft));
    }
  }
  draft.test.own_suite().inputs = std::move(inputs);
}

void check_random_keys(const Draft& draft) {
  if (!draft.test.reaches.empty() &&
      (!draft.test.against_reference || !draft.test.covers.empty())) {
    draft.fail_at("reaches", "`reaches` needs `against: reference`, and does not go with `covers`");
  }
  const Case& test = draft.test;
  if (test.against_reference && !test.suite->program) {
    draft.fail_at("against", "there is no reference to run; name it with `program`");
  }
  if (test.player && (draft.has("turns") || test.step().piped_input)) {
    draft.fail_at(draft.has("turns") ? "turns" : "player",
                  "a player does the typing, in place of `turns` or `stdin`; remove one of them");
  }
  for (const auto& [name, range] : test.covers) {
    if (!test.secret || !draft.has("repeat")) {
      draft.fail_at("covers", "`covers` counts secrets over many runs; add `secret` and `repeat`");
    }
    check_captured(name, *test.secret, draft.given.at("covers"));
  }
}

} // namespace rehearse
