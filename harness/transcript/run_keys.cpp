// The keys that say how a program is run and how it should end.

#include "support/text.hpp"
#include "transcript/keys.hpp"
#include "transcript/values.hpp"
#include "transcript/words.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

namespace rehearse {
namespace {

// `what` tells the user how to write one.
auto as_quantity(const Node& node, const auto& parse, std::string_view what) {
  const auto quantity = parse(as_text(node));
  if (!quantity) {
    node.fail(fmt::format("`{}` cannot be {}; write {}", node.key, in_quotes(node.text), what));
  }
  return *quantity;
}

std::chrono::milliseconds as_duration(const Node& node) {
  return as_quantity(node, parse_duration, "a time with its unit, such as 500ms, 10s or 2m");
}

std::uint64_t as_size(const Node& node) {
  return as_quantity(node, parse_size, "a size with its unit, such as 64KB or 512MB");
}

} // namespace

void read_env(const Node& value, Draft& draft) {
  for (const Node& variable : as_map(value, "{NAME: value}")) {
    if (variable.key.empty() || variable.key.find_first_of("=\0", 0, 2) != std::string::npos) {
      variable.fail_at_key("a variable cannot have this name; write NAME: value");
    }
    draft.test.step().env[variable.key] = as_argument(variable);
  }
}

void read_shell(const Node& value, Draft& draft) {
  draft.test.step().shell = trim(as_argument(value));
}

void read_terminal(const Node& value, Draft& draft) {
  static const RE2 form(R"((\d{1,4}) ?[x×] ?(\d{1,4}))");
  TerminalSize size;
  if (as_text(value) == "plain") {
    draft.test.terminal.reset();
  } else if (RE2::FullMatch(value.text, form, &size.columns, &size.rows) && size.columns >= 10 &&
             size.columns <= 250 && size.rows >= 2 && size.rows <= 100) {
    draft.test.terminal = size;
  } else {
    value.fail(fmt::format("`terminal` cannot be {}; write its columns and rows, from 10x2 to "
                           "250x100, or plain",
                           in_quotes(value.text)));
  }
}

void read_limits(const Node& value, Draft& draft) {
  check_keys(value, {"time", "wall", "memory", "output", "processes"});
  Limits& limits = draft.test.limits;
  for (const Node& limit : value.items) {
    if (limit.key == "time") {
      limits.time = as_duration(limit);
    } else if (limit.key == "wall") {
      limits.wall = as_duration(limit);
      draft.wall_given = true;
    } else if (limit.key == "memory") {
      limits.memory = as_size(limit);
    } else if (limit.key == "output") {
      limits.output = as_size(limit);
    } else {
      limits.processes = as_integer(limit, 1, 100'000);
    }
  }
  // Otherwise the longer CPU time could never be used.
  if (!draft.wall_given) {
    limits.wall = limits.time > Limits{}.wall ? 3 * limits.time : Limits{}.wall;
  }
}

void read_exit(const Node& value, Draft& draft) {
  using Kind = ExpectedExit::Kind;
  const std::string& word = as_text(value);
  const std::optional<std::int64_t> status = parse_integer(word);
  if (status && *status >= 0 && *status <= 255) {
    draft.test.step().exit = {Kind::status, static_cast<int>(*status), true};
  } else if (word == "any" || word == "waiting") {
    draft.test.step().exit = {word == "any" ? Kind::any : Kind::waiting, 0, true};
  } else if (word == "nonzero" || word == "signal") {
    draft.test.step().exit = {word == "nonzero" ? Kind::nonzero : Kind::signal, 0, true};
  } else if (const std::optional<int> signal = signal_number(word)) {
    draft.test.step().exit = {Kind::signal, *signal, true};
  } else {
    value.fail(fmt::format(
        "`exit` cannot be {}; write a status from 0 to 255, nonzero, any, waiting, or a "
        "signal such as SIGSEGV",
        in_quotes(word)));
  }
}

} // namespace rehearse
