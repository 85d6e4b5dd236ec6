#pragma once

#include "process/echo.hpp"
#include "recording/recording.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace rehearse {

// Sorts a run's output into turns. It makes no system calls.
class TurnLog {
public:
  const std::vector<RecordedTurn>& turns() const { return turns_; }
  std::vector<RecordedTurn> take() { return std::move(turns_); }

  void add_output(std::string_view bytes);
  // For output that came before the program had read what was last typed.
  void add_late_output(std::string_view bytes);

  void end_turn(Pacing pacing, bool hasty = false);
  void start_turn(const Typed& typed, Echo echo);
  // The program never read what was last typed, so the last two turns are one.
  void take_back_input();

  // The output that no earlier call gave, without what may yet turn out to be an echo.
  std::string take_unshown();

private:
  std::vector<RecordedTurn> turns_{1};
  EchoFilter echo_;
  std::string late_and_unshown_;
  std::size_t shown_ = 0;
};

} // namespace rehearse
