#include "process/pacer.hpp"
#include "process/turn_log.hpp"

#include <gtest/gtest.h>

namespace rehearse {
namespace {

using namespace std::chrono_literals;
using State = Observation::State;

// How long a silent program is given, to the next 10 ms, or nothing if it is never cut short.
std::optional<std::chrono::milliseconds> patience(Pacer& pacer, Observation seen, Outlook outlook,
                                                  std::uint64_t naps = 0) {
  pacer.break_silence();
  for (auto silence = 0ms; silence < 60s; silence += 10ms) {
    seen.sleeps += naps;
    if (pacer.decide({seen,
                      silence,
                      {},
                      [=] { return outlook; },
                      [] {
                        return false;
                      }})) {
      return silence;
    }
  }
  return std::nullopt;
}

TEST(Pacer, AWaitWithNoTimerEndsTheTurnAtOnceWhateverWasPrinted) {
  Pacer pacer;
  EXPECT_EQ(patience(pacer, {State::waiting}, Outlook::incomplete), 0ms);
}

TEST(Pacer, ATimerIsWaitedForOnlyIfItMayMatter) {
  Pacer pacer;
  EXPECT_EQ(patience(pacer, {State::waiting, 500ms}, Outlook::complete), 0ms);
  EXPECT_EQ(patience(pacer, {State::waiting, 8s}, Outlook::incomplete), 0ms);
  EXPECT_EQ(patience(pacer, {State::waiting, 500ms}, Outlook::unknown), 550ms);
  // That one came to nothing.
  EXPECT_EQ(patience(pacer, {State::waiting, 500ms}, Outlook::unknown), 50ms);
  EXPECT_EQ(patience(pacer, {State::waiting, 500ms}, Outlook::incomplete), 550ms);
}

TEST(Pacer, ASlowProgramIsNotTakenForOneThatPolls) {
  Pacer pacer;
  EXPECT_EQ(patience(pacer, {State::busy}, Outlook::complete), std::nullopt);
  EXPECT_EQ(patience(pacer, {State::asleep}, Outlook::complete), std::nullopt);
  EXPECT_EQ(patience(pacer, {State::asleep}, Outlook::ending, 1), std::nullopt);
  EXPECT_EQ(patience(pacer, {State::asleep}, Outlook::incomplete, 1), 5s);
}

TEST(Pacer, WhereNothingCanBeSeenItLeansOnTheExpectedText) {
  Pacer pacer;
  EXPECT_EQ(patience(pacer, {State::hidden}, Outlook::complete), 50ms);
  EXPECT_EQ(patience(pacer, {State::hidden}, Outlook::incomplete), 1s);
}

TEST(TurnLog, ALineEditorsEchoIsNeitherKeptNorShown) {
  TurnLog log;
  log.start_turn({InputKind::line, "ab"}, true);
  log.add_output("a");
  EXPECT_EQ(log.take_unshown(), "");
  log.add_output("b\r\nab\r\n");
  EXPECT_EQ(log.take_unshown(), "ab\r\n");
  EXPECT_EQ(log.turns().back().output, "ab\r\n");
}

TEST(TurnLog, InLineModeNothingIsAnEcho) {
  TurnLog log;
  log.start_turn({InputKind::line, "ab"}, false);
  log.add_output("ab\r\n");
  EXPECT_EQ(log.turns().back().output, "ab\r\n");
}

} // namespace
} // namespace rehearse
