#include "console/console.hpp"

#include "console/keyboard.hpp"
#include "console/screen.hpp"
#include "match/matcher.hpp"
#include "process/interrupt.hpp"
#include "support/unicode.hpp"

namespace rehearse {
namespace {

class Console {
public:
  explicit Console(const ConsoleOptions& options)
      : options_(options), screen_(options.play.paint), script_(options.script) {}

  // True if the program waits for input.
  bool show_turn(Session& session) {
    const bool waits = session.advance({.show = [this](std::string_view output) {
      screen_.show(output);
    }});
    screen_.end_turn();
    return waits;
  }

  Typed answer(const Session& session) {
    if (const std::optional<Typed> scripted = script_ ? script_(session.output()) : std::nullopt) {
      echo(*scripted, session);
      return *scripted;
    }
    script_ = nullptr;
    // A line editor takes single keys too, but a case reads better, and suits other programs, with
    // the lines that they make.
    if (session.wants_keys() && (options_.single_keys || !session.edits_lines())) {
      return keyboard_.read_key();
    }
    if (session.hides_input()) {
      return keyboard_.read_hidden_line();
    }
    Typed typed = keyboard_.read_line(bindings_after(session.output()));
    if (!keyboard_.echoes() && options_.echo_piped_input) {
      echo(typed, session);
    } else if (keyboard_.echoes() && typed.kind == InputKind::line) {
      screen_.note_typed_line();
    }
    return typed;
  }

private:
  void echo(const Typed& typed, const Session& session) {
    if (typed.kind == InputKind::line && !session.hides_input()) {
      screen_.write(visible_lines(typed.bytes) + '\n');
    }
  }

  Keyboard::Bindings bindings_after(std::string_view output) {
    const std::optional<Template>& after = options_.play.keys_after;
    return !after || matcher_.find_last(*after, output) ? options_.play.keys : Keyboard::Bindings{};
  }

  const ConsoleOptions& options_;
  Keyboard keyboard_;
  Screen screen_;
  Matcher matcher_{Tolerance{}};
  decltype(ConsoleOptions::script) script_;
};

} // namespace

Care care_for(const ConsoleOptions& console) {
  // Where the terminal echoes, Readline draws each key, which it does not in a replay.
  return console.single_keys ? Care::quick : Care::live;
}

Recording play_in(Workspace& workspace, const Conditions& conditions,
                  const ConsoleOptions& options) {
  bool in_mid_turn = true;
  bool was_interrupted = false;
  Recording recording = workspace.run(conditions, [&](Session& session) {
    Console console(options);
    try {
      while (console.show_turn(session)) {
        in_mid_turn = false;
        session.type(console.answer(session));
        in_mid_turn = true;
      }
    } catch (const Interrupted&) {
      was_interrupted = true;
    }
  });
  if (was_interrupted && in_mid_turn && recording.turns.size() == 1) {
    throw Interrupted();
  }
  if (was_interrupted && in_mid_turn) {
    drop_last_turn(recording);
  }
  return recording;
}

void drop_last_turn(Recording& recording) {
  recording.turns.pop_back();
  recording.turns.back().typed.reset();
  recording.ending = {Ending::Kind::waiting};
}

} // namespace rehearse
