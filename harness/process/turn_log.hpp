#pragma once

#include "process/echo.hpp"
#include "process/emulator.hpp"
#include "recording/recording.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace rehearse {

// Sorts a run's output into turns. It makes no system calls.
class TurnLog {
public:
  TurnLog() = default;
  explicit TurnLog(const std::optional<Display>& display);

  const std::vector<RecordedTurn>& turns() const { return turns_; }
  std::vector<RecordedTurn> take() { return std::move(turns_); }

  // Null but for a display.
  Emulator* emulator() const { return emulator_.get(); }
  // What the display has answered the program since the last call.
  std::string take_replies() { return std::exchange(replies_, {}); }

  void add_output(std::string_view bytes);
  // For output that came before the program had read what was last typed.
  void add_late_output(std::string_view bytes);

  void end_turn(Pacing pacing, bool hasty = false);
  void start_turn(const Typed& typed, Echo echo);
  // The program never read what was last typed, so the last two turns are one.
  void take_back_input();

  // The output that no earlier call gave, without what may yet turn out to be an echo. For a
  // display it is all that was printed, echo included.
  std::string take_unshown();

private:
  void add_to_display(std::string_view bytes);
  void choose_form_of_turn();

  std::unique_ptr<Emulator> emulator_;
  std::vector<std::size_t> text_turns_;
  std::string replies_;
  std::vector<RecordedTurn> turns_{1};
  EchoFilter echo_;
  // What is to be shown, and is not in the last turn's output.
  std::string unshown_;
  std::size_t shown_ = 0;
};

} // namespace rehearse
