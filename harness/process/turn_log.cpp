#include "process/turn_log.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <utility>

namespace rehearse {

TurnLog::TurnLog(const std::optional<Display>& display) {
  if (display) {
    emulator_ = std::make_unique<Emulator>(display->size);
    text_turns_ = display->text_turns;
    choose_form_of_turn();
  }
}

void TurnLog::choose_form_of_turn() {
  if (emulator_ && !std::ranges::binary_search(text_turns_, turns_.size() - 1)) {
    turns_.back() = {.output = emulator_->rows(), .is_screen = true};
    echo_ = {};
  }
}

void TurnLog::add_output(std::string_view bytes) {
  if (emulator_) {
    add_to_display(bytes);
  } else {
    turns_.back().output += bytes;
  }
  echo_.strip(turns_.back().output);
}

void TurnLog::add_to_display(std::string_view bytes) {
  if (bytes.empty()) {
    return;
  }
  unshown_ += bytes;
  replies_ += emulator_->show(bytes);
  std::string& output = turns_.back().output;
  if (turns_.back().is_screen) {
    output = emulator_->rows();
    return;
  }
  // An `expect` means the same on both kinds of terminal.
  if (output.ends_with('\r') && bytes.starts_with('\n')) {
    output.pop_back();
  }
  output += replace_all(bytes, "\r\n", "\n");
}

void TurnLog::add_late_output(std::string_view bytes) {
  turns_[turns_.size() - 2].output += bytes;
  unshown_ += bytes;
}

void TurnLog::end_turn(Pacing pacing, bool hasty) {
  turns_.back().pacing = pacing;
  turns_.back().hasty = hasty;
  echo_ = {};
}

void TurnLog::start_turn(const Typed& typed, Echo echo) {
  turns_.back().typed = typed;
  turns_.emplace_back();
  shown_ = 0;
  echo_ = EchoFilter(typed, echo);
  choose_form_of_turn();
}

void TurnLog::take_back_input() {
  const RecordedTurn last = std::move(turns_.back());
  turns_.pop_back();
  shown_ += turns_.back().output.size();
  turns_.back().output += last.output;
  turns_.back().typed.reset();
  end_turn(Pacing::seen);
}

std::string TurnLog::take_unshown() {
  std::string unshown = std::exchange(unshown_, {});
  if (!emulator_ && !echo_.is_waiting()) {
    const std::string& output = turns_.back().output;
    unshown += output.substr(std::min(shown_, output.size()));
    shown_ = output.size();
  }
  return unshown;
}

} // namespace rehearse
