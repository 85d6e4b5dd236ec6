#include "process/turn_log.hpp"

#include <algorithm>
#include <utility>

namespace rehearse {

void TurnLog::add_output(std::string_view bytes) {
  turns_.back().output += bytes;
  echo_.strip(turns_.back().output);
}

void TurnLog::add_late_output(std::string_view bytes) {
  turns_[turns_.size() - 2].output += bytes;
  late_and_unshown_ += bytes;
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
  std::string unshown = std::exchange(late_and_unshown_, {});
  if (!echo_.is_waiting()) {
    const std::string& output = turns_.back().output;
    unshown += output.substr(std::min(shown_, output.size()));
    shown_ = output.size();
  }
  return unshown;
}

} // namespace rehearse
