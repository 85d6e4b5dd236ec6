#include "authoring/console.hpp"

#include "authoring/keyboard.hpp"
#include "authoring/messages.hpp"
#include "authoring/painter.hpp"
#include "process/interrupt.hpp"
#include "process/session.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <cerrno>
#include <cstdlib>

#include <unistd.h>

namespace rehearse {
namespace {

bool screen_wants_color() {
  const char* const no_color = std::getenv("NO_COLOR");
  const char* const term = std::getenv("TERM");
  return isatty(STDOUT_FILENO) != 0 && (no_color == nullptr || *no_color == '\0') &&
         (term == nullptr || std::string_view(term) != "dumb");
}

// Our standard output.
class Screen {
public:
  explicit Screen(const std::vector<PlaySettings::Paint>& paints)
      : painter_(screen_wants_color() ? paints : std::vector<PlaySettings::Paint>{}) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;

  // A program that was stopped could not undo its colours, hidden cursor or second screen.
  ~Screen() {
    if (isatty(STDOUT_FILENO) != 0) {
      write_all(STDOUT_FILENO, on_second_screen_ ? leave_second_screen : "");
      write_all(STDOUT_FILENO, saw_escape_ ? "\x1B[0m\x1B[?25h" : "");
      write_all(STDOUT_FILENO, in_mid_line_ ? "\n" : "");
    }
  }

  void show(std::string_view output) {
    saw_escape_ = saw_escape_ || contains(output, "\x1B");
    on_second_screen_ = (on_second_screen_ || contains(output, enter_second_screen)) &&
                        !contains(output, leave_second_screen);
    write(painter_.add(output));
  }
  void end_turn() { write(painter_.flush()); }

  void write(std::string_view text) {
    if (!write_all(STDOUT_FILENO, text)) {
      // As when the window is closed. What was played can still be kept.
      tell("rehearse: cannot show the program's output: " + describe_errno(errno));
      throw Interrupted();
    }
    in_mid_line_ = text.empty() ? in_mid_line_ : !text.ends_with('\n');
  }
  void note_typed_line() { in_mid_line_ = false; }

private:
  static constexpr std::string_view enter_second_screen = "\x1B[?1049h";
  static constexpr std::string_view leave_second_screen = "\x1B[?1049l";

  Painter painter_;
  bool in_mid_line_ = false;
  bool saw_escape_ = false;
  bool on_second_screen_ = false;
};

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
      echo(*scripted);
      return *scripted;
    }
    script_ = nullptr;
    // A line editor takes single keys too, but a case reads better, and suits other programs, with
    // the lines that they make.
    if (session.wants_keys() && (options_.single_keys || !session.edits_lines())) {
      return keyboard_.read_key();
    }
    Typed typed = keyboard_.read_line(bindings_after(session.output()));
    if (!keyboard_.echoes() && options_.echo_piped_input) {
      echo(typed);
    } else if (keyboard_.echoes() && typed.kind == InputKind::line) {
      screen_.note_typed_line();
    }
    return typed;
  }

private:
  void echo(const Typed& typed) {
    if (typed.kind == InputKind::line) {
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

Recording play_live(const Launch& launch, const ConsoleOptions& options) {
  Session session(launch);
  Console console(options);
  bool in_mid_turn = true;
  try {
    while (console.show_turn(session)) {
      in_mid_turn = false;
      session.type(console.answer(session));
      in_mid_turn = true;
    }
  } catch (const Interrupted&) {
    Recording recording = session.finish();
    if (in_mid_turn && recording.turns.size() == 1) {
      throw;
    }
    if (in_mid_turn) {
      drop_last_turn(recording);
    }
    return recording;
  }
  return session.finish();
}

void drop_last_turn(Recording& recording) {
  recording.turns.pop_back();
  recording.turns.back().typed.reset();
  recording.ending = {Ending::Kind::waiting};
}

} // namespace rehearse
