#include "process/turn_log.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <utility>

namespace rehearse {

void TurnLog::add_output(std::string_view bytes) {
  turns_.back().output += bytes;
  strip_echoes();
}

void TurnLog::add_late_output(std::string_view bytes) {
  turns_[turns_.size() - 2].output += bytes;
  late_and_unshown_ += bytes;
}

void TurnLog::end_turn(Pacing pacing) {
  turns_.back().pacing = pacing;
  echoes_.clear();
}

void TurnLog::start_turn(const Typed& typed, bool may_echo) {
  turns_.back().typed = typed;
  turns_.emplace_back();
  shown_ = 0;
  echo_search_start_.reset();
  if (may_echo && typed.kind == InputKind::line) {
    for (const std::string_view line : split(typed.bytes, '\n')) {
      echoes_.push_back(std::string(line) + "\r\n");
    }
  }
}

void TurnLog::take_back_input() {
  const RecordedTurn last = std::move(turns_.back());
  turns_.pop_back();
  shown_ += turns_.back().output.size();
  turns_.back().output += last.output;
  turns_.back().typed.reset();
  end_turn(Pacing::seen);
}

void TurnLog::strip_echoes() {
  std::string& output = turns_.back().output;
  while (!echoes_.empty()) {
    const std::string& echo = echoes_.front();
    const std::size_t at =
        echo_search_start_ ? output.find(echo, *echo_search_start_) : output.rfind(echo, 0);
    if (at == std::string::npos) {
      break;
    }
    output.erase(at, echo.size());
    echo_search_start_ = at;
    echoes_.pop_front();
  }
  if (!echoes_.empty() && !echo_search_start_ && !echoes_.front().starts_with(output)) {
    echoes_.clear();
  }
}

std::string TurnLog::take_unshown() {
  std::string unshown = std::exchange(late_and_unshown_, {});
  if (echoes_.empty()) {
    const std::string& output = turns_.back().output;
    unshown += output.substr(std::min(shown_, output.size()));
    shown_ = output.size();
  }
  return unshown;
}

} // namespace rehearse
