#include "suite/doubt.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace rehearse {
namespace {

std::size_t turns_judged(const Verdict& verdict, const Recording& recording) {
  return std::min(verdict.turn.value_or(SIZE_MAX), recording.turns.size());
}

// In turns, and then in lines of the last.
std::pair<std::size_t, std::size_t> distance_reached(const Verdict& verdict) {
  if (verdict.passed()) {
    return {SIZE_MAX, SIZE_MAX};
  }
  return {verdict.turn.value_or(0), verdict.mismatch ? verdict.mismatch->lines_matched : SIZE_MAX};
}

// Typing too early loses or misplaces text. It does not make a program run away.
bool can_come_of_haste(Outcome outcome) {
  return is_failure(outcome) && outcome != Outcome::time_limit &&
         outcome != Outcome::memory_limit && outcome != Outcome::output_limit;
}

// A program that hides a password prints the newline that the terminal did not echo. A quick run
// cannot tell that from a blank line.
bool may_have_hidden_its_input(const Verdict& verdict, const Recording& recording,
                               const std::function<Verdict(const Recording&)>& judge) {
  const std::size_t turns = turns_judged(verdict, recording);
  if (recording.care != Care::quick || !verdict.mismatch || turns < 2 ||
      !recording.turns[turns - 1].output.starts_with('\n')) {
    return false;
  }
  Recording without_newline = recording;
  without_newline.turns[turns - 1].output.erase(0, 1);
  return distance_reached(judge(without_newline)) > distance_reached(verdict);
}

} // namespace

bool follows_hasty_turn(const Verdict& verdict, const Recording& recording) {
  const auto judged = std::span(recording.turns).first(turns_judged(verdict, recording));
  return can_come_of_haste(verdict.outcome) && std::ranges::any_of(judged, &RecordedTurn::hasty);
}

bool is_in_doubt(const Verdict& verdict, const Recording& recording,
                 const std::function<Verdict(const Recording&)>& judge) {
  return follows_hasty_turn(verdict, recording) ||
         may_have_hidden_its_input(verdict, recording, judge);
}

void settle_doubt(const Verdict& verdict, Recording& recording) {
  recording.care = Care::thorough;
  for (RecordedTurn& turn : std::span(recording.turns).first(turns_judged(verdict, recording))) {
    turn.hasty = false;
  }
}

bool supersedes(const Verdict& thorough, const Verdict& quick) {
  if (!is_failure(thorough.outcome)) {
    return true;
  }
  // Our own waiting may have used the time up.
  return thorough.outcome == Outcome::time_limit ? thorough.turn > quick.turn
                                                 : thorough.turn >= quick.turn;
}

bool only_adds_impatience(const Verdict& verdict, const Recording& thorough,
                          const Recording& quick) {
  const std::size_t turns = turns_judged(verdict, thorough);
  if (!is_failure(verdict.outcome) || turns == 0 || turns >= quick.turns.size()) {
    return false;
  }
  const std::string& early = quick.turns[turns - 1].output;
  const std::string_view whole = thorough.turns[turns - 1].output;
  if (early.empty() || !whole.starts_with(early)) {
    return false;
  }
  // Only its first word, since the rest may be drawn at random.
  const std::string_view added = trim(whole.substr(early.size()));
  return !contains(quick.turns[turns].output, added.substr(0, added.find_first_of(" \n")));
}

} // namespace rehearse
