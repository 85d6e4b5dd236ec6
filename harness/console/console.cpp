#include "console/console.hpp"

#include "console/keyboard.hpp"
#include "console/messages.hpp"
#include "console/screen.hpp"
#include "console/screen_need.hpp"
#include "match/matcher.hpp"
#include "process/interrupt.hpp"
#include "support/unicode.hpp"
#include "transcript/words.hpp"

#include <re2/re2.h>

namespace rehearse {
namespace {

// The session answers those. Our own terminal's answers would be taken for keys.
std::string without_questions(std::string_view output) {
  static const RE2 question(R"(\x1B\[[?>]?\d*[cn])", RE2::Latin1);
  std::string rest(output);
  RE2::GlobalReplace(&rest, question, "");
  return rest;
}

// One run, for the person at the keyboard.
class Console {
public:
  Console(const ConsoleOptions& options, Keyboard& keyboard, bool has_display)
      : options_(options), keyboard_(keyboard), has_display_(has_display),
        screen_(has_display ? std::vector<PlaySettings::Paint>{} : options.play.paint) {
    keyboard_.pass_output_through(has_display_);
  }
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() {
    keyboard_.take_ctrl_c_as_key(false);
    keyboard_.pass_output_through(false);
  }

  // Until the run is over, or shows that it needs a display.
  void play(Session& session) {
    for (; show_turn(session); in_mid_turn_ = true) {
      in_mid_turn_ = false;
      std::optional<Typed> typed = scripted_answer(session);
      if (!typed && !linger(session)) {
        return;
      }
      session.type(typed ? *typed : answer(session));
    }
  }

  bool is_in_mid_turn() const { return in_mid_turn_; }
  bool needs_display() const { return needs_display_; }

private:
  Session::Listener listener(const Session& session) {
    return {.show = [this, &session](std::string_view output) { show(output, session); },
            .cuts_short =
                [this, &session] {
                  return cuts_short(session);
                }};
  }

  void show(std::string_view output, const Session& session) {
    if (has_display_) {
      keyboard_.take_ctrl_c_as_key(session.takes_ctrl_c());
      screen_.show(without_questions(output));
    } else {
      screen_.show(output);
    }
  }

  bool cuts_short(const Session& session) const {
    return has_display_ ? keyboard_.has_key() : needs_display_for(session);
  }

  bool needs_display_for(const Session& session) const {
    return !has_display_ && options_.screen != ScreenUse::never &&
           ((options_.screen == ScreenUse::if_it_draws && moves_cursor(session.output())) ||
            session.uses_curses());
  }

  // True if the program waits for input.
  bool show_turn(Session& session) {
    const bool waits = session.advance(listener(session));
    screen_.end_turn();
    needs_display_ = needs_display_for(session);
    return waits && !needs_display_;
  }

  // A game may move on while the person thinks. False if it has ended meanwhile.
  bool linger(Session& session) {
    return !has_display_ || !keyboard_.echoes() || session.linger(listener(session));
  }

  std::optional<Typed> scripted_answer(const Session& session) {
    std::optional<Typed> typed = is_scripted_ ? options_.script(session.output()) : std::nullopt;
    is_scripted_ = typed.has_value();
    if (typed) {
      echo(*typed, session);
    }
    return typed;
  }

  Typed answer(const Session& session) {
    // A line editor takes single keys too, but a case reads better, and suits other programs, with
    // the lines that they make.
    if (session.wants_keys() && (options_.single_keys || !session.edits_lines())) {
      return read_key();
    }
    if (session.hides_input()) {
      return keyboard_.read_hidden_line();
    }
    const Keyboard::Bindings bindings = bindings_after(session.output());
    if (has_display_) {
      return keyboard_.read_fleeting_line(bindings);
    }
    Typed typed = keyboard_.read_line(bindings);
    if (!keyboard_.echoes() && options_.echo_piped_input) {
      echo(typed, session);
    } else if (keyboard_.echoes() && typed.kind == InputKind::line) {
      screen_.note_typed_line();
    }
    return typed;
  }

  Typed read_key() {
    Typed typed = keyboard_.read_key();
    // The display gives the arrows their other form again where the program asks for it.
    typed.bytes =
        has_display_ && key_name(usual_form(typed.bytes)) ? usual_form(typed.bytes) : typed.bytes;
    return typed;
  }

  // A display has an echo of its own.
  void echo(const Typed& typed, const Session& session) {
    if (typed.kind == InputKind::line && !has_display_ && !session.hides_input()) {
      screen_.write(visible_lines(typed.bytes) + '\n');
    }
  }

  Keyboard::Bindings bindings_after(std::string_view output) {
    const std::optional<Template>& after = options_.play.keys_after;
    return !after || matcher_.find_last(*after, output) ? options_.play.keys : Keyboard::Bindings{};
  }

  const ConsoleOptions& options_;
  Keyboard& keyboard_;
  bool has_display_;
  Screen screen_;
  Matcher matcher_{Tolerance{}};
  bool is_scripted_ = options_.script != nullptr;
  bool in_mid_turn_ = true;
  bool needs_display_ = false;
};

// Nothing if it has to start again on a display, and `typed` is then what it was typed.
std::optional<Recording> play_once(Workspace& workspace, const Conditions& conditions,
                                   const ConsoleOptions& options, Keyboard& keyboard,
                                   std::vector<Typed>& typed) {
  bool was_cut_off = false;
  bool needs_display = false;
  Recording recording = workspace.run(conditions, [&](Session& session) {
    Console console(options, keyboard, conditions.display.has_value());
    try {
      console.play(session);
      needs_display = console.needs_display();
    } catch (const Interrupted&) {
      was_cut_off = console.is_in_mid_turn();
    }
  });
  if (was_cut_off && recording.turns.size() == 1) {
    throw Interrupted();
  }
  if (was_cut_off) {
    drop_last_turn(recording);
  }
  const bool may_change = !conditions.display && options.screen != ScreenUse::never;
  if (needs_display || (may_change && refused_terminal(recording))) {
    typed = inputs_of(recording);
    return std::nullopt;
  }
  return recording;
}

} // namespace

ScreenUse ScreenOptions::use(bool records) const {
  if (always && never) {
    throw Error("give either --screen or --no-screen");
  }
  if (always || never) {
    return always ? ScreenUse::always : ScreenUse::never;
  }
  // Our own terminal shows a moving cursor well enough, but a case could not be read.
  return records ? ScreenUse::if_it_draws : ScreenUse::if_it_must;
}

Care care_for(const ConsoleOptions& console) {
  // Where the terminal echoes, Readline draws each key, which it does not in a replay.
  return console.single_keys ? Care::quick : Care::live;
}

Recording play_in(Workspace& workspace, const Conditions& conditions,
                  const ConsoleOptions& options) {
  Keyboard keyboard;
  std::vector<Typed> typed;
  if (conditions.display || options.screen != ScreenUse::always) {
    if (auto recording = play_once(workspace, conditions, options, keyboard, typed)) {
      return std::move(*recording);
    }
    tell("The program draws on the screen, so it starts again on a terminal that can show that.");
  }
  Conditions on_display = conditions;
  on_display.display.emplace();
  ConsoleOptions retyping = options;
  retyping.script = [&typed, next = std::size_t{0}](std::string_view /*output*/) mutable {
    return next < typed.size() ? std::optional(typed[next++]) : std::nullopt;
  };
  return play_once(workspace, on_display, retyping, keyboard, typed).value();
}

void drop_last_turn(Recording& recording) {
  recording.turns.pop_back();
  recording.turns.back().typed.reset();
  recording.ending = {Ending::Kind::waiting};
}

} // namespace rehearse
