#include "process/pacer.hpp"
#include "process/turn_log.hpp"
#include "process/wall_clock.hpp"

#include <gtest/gtest.h>

namespace rehearse {
namespace {

using namespace std::chrono_literals;
using State = Observation::State;

std::optional<TurnEnd> ask(Pacer& pacer, const Observation& seen, Outlook outlook,
                           std::chrono::milliseconds silence) {
  const auto no = [] {
    return false;
  };
  return pacer.decide({seen, silence, {}, [=] { return outlook; }, no, no});
}

// How long a silent program is given, to the next 10 ms, or nothing if it is never cut short.
std::optional<std::chrono::milliseconds> patience(Pacer& pacer, Observation seen, Outlook outlook,
                                                  std::uint64_t naps = 0) {
  pacer.break_silence();
  for (auto silence = 0ms; silence < 60s; silence += 10ms) {
    seen.sleeps += naps;
    if (ask(pacer, seen, outlook, silence)) {
      return silence;
    }
  }
  return std::nullopt;
}

TEST(Pacer, AWaitWithNoTimerEndsTheTurnAtOnceWhateverWasPrinted) {
  for (const Care care : {Care::quick, Care::thorough}) {
    Pacer pacer(care, 30s);
    EXPECT_EQ(patience(pacer, {State::waiting}, Outlook::incomplete), 0ms);
  }
}

TEST(Pacer, ATimerIsWaitedForOnlyIfItMayMatter) {
  Pacer pacer(Care::quick, 30s);
  EXPECT_EQ(patience(pacer, {State::waiting, 500ms}, Outlook::complete), 0ms);
  EXPECT_EQ(patience(pacer, {State::waiting, 8s}, Outlook::incomplete), 0ms);
  EXPECT_EQ(patience(pacer, {State::waiting, 500ms}, Outlook::unknown), 1050ms);
  // That one came to nothing.
  EXPECT_EQ(patience(pacer, {State::waiting, 500ms}, Outlook::unknown), 50ms);
  EXPECT_EQ(patience(pacer, {State::waiting, 500ms}, Outlook::incomplete), 1550ms);
}

TEST(Pacer, AThoroughRunWaitsForEveryTimerThatTheLimitAllows) {
  Pacer pacer(Care::thorough, 30s);
  EXPECT_EQ(patience(pacer, {State::waiting, 8s}, Outlook::incomplete), 18050ms);
  EXPECT_EQ(patience(pacer, {State::waiting, 31s}, Outlook::incomplete), 0ms);
  EXPECT_EQ(patience(pacer, {State::waiting, 500ms}, Outlook::lost), 50ms);
}

TEST(Pacer, AGuessIsHastyOnlyIfAThoroughRunWouldWaitLonger) {
  Pacer pacer(Care::quick, 30s);
  EXPECT_TRUE(ask(pacer, {State::waiting, 500ms}, Outlook::complete, 0ms).value().hasty);
  EXPECT_TRUE(ask(pacer, {State::waiting, 8s}, Outlook::incomplete, 0ms).value().hasty);
  EXPECT_FALSE(ask(pacer, {State::waiting, 8s}, Outlook::complete, 0ms).value().hasty);
  EXPECT_FALSE(ask(pacer, {State::waiting, 60s}, Outlook::incomplete, 0ms).value().hasty);
}

TEST(Pacer, TimeSpentWorkingOrUnwatchedUsesUpNoPatience) {
  Pacer pacer(Care::quick, 30s);
  EXPECT_FALSE(ask(pacer, {State::waiting, 20ms}, Outlook::incomplete, 0ms));
  EXPECT_FALSE(ask(pacer, {State::busy}, Outlook::incomplete, 9s));
  EXPECT_FALSE(ask(pacer, {State::waiting, 20ms}, Outlook::incomplete, 18s));
}

TEST(Pacer, ASlowProgramIsNotTakenForOneThatPolls) {
  Pacer pacer(Care::quick, 30s);
  EXPECT_EQ(patience(pacer, {State::busy}, Outlook::complete), std::nullopt);
  EXPECT_EQ(patience(pacer, {State::asleep}, Outlook::complete), std::nullopt);
  EXPECT_EQ(patience(pacer, {State::asleep}, Outlook::ending, 1), std::nullopt);
  EXPECT_EQ(patience(pacer, {State::asleep}, Outlook::incomplete, 1), 5s);
}

TEST(Pacer, WhereNothingCanBeSeenItLeansOnTheExpectedText) {
  Pacer pacer(Care::quick, 30s);
  EXPECT_EQ(patience(pacer, {State::hidden}, Outlook::complete), 50ms);
  EXPECT_EQ(patience(pacer, {State::hidden}, Outlook::incomplete), 1s);
}

TEST(TurnLog, ALineEditorsEchoIsNeitherKeptNorShown) {
  TurnLog log;
  log.start_turn({InputKind::line, "ab"}, Echo::by_editor);
  log.add_output("a");
  EXPECT_EQ(log.take_unshown(), "");
  log.add_output("b\r\nab\r\n");
  EXPECT_EQ(log.take_unshown(), "ab\r\n");
  EXPECT_EQ(log.turns().back().output, "ab\r\n");
}

TEST(TurnLog, InLineModeNothingIsAnEcho) {
  TurnLog log;
  log.start_turn({InputKind::line, "ab"}, Echo::none);
  log.add_output("ab\r\n");
  EXPECT_EQ(log.turns().back().output, "ab\r\n");
}

TEST(TurnLog, AHiddenLineTakesOneNewlineAndNothingElse) {
  for (const auto& [printed, kept] : {std::pair("\n\nOK", "\nOK"), std::pair("OK\n", "OK\n")}) {
    TurnLog log;
    log.start_turn({InputKind::line, "secret"}, Echo::newline);
    log.add_output(printed);
    EXPECT_EQ(log.turns().back().output, kept);
  }
}

TEST(WallClock, NeitherWaitingForAProcessorNorOurGuessingCounts) {
  WallClock clock(1s);
  clock.count(900ms, {});
  clock.excuse(900ms);
  clock.count(1s, {.held_up = 500ms, .is_active = true});
  clock.count(500ms, {.held_up = 500ms});
  EXPECT_FALSE(clock.has_run_out());
  clock.count(1ms, {.held_up = 500ms});
  EXPECT_TRUE(clock.has_run_out());
  EXPECT_FALSE(clock.was_mostly_asleep());
}

TEST(WallClock, AProgramThatIsAlwaysHeldUpStillRunsOut) {
  WallClock clock(1s);
  for (auto passed = 1s; passed <= 11s; ++passed) {
    EXPECT_FALSE(clock.has_run_out());
    clock.count(1s, {.held_up = passed});
  }
  EXPECT_TRUE(clock.has_run_out());
  EXPECT_FALSE(clock.was_mostly_asleep());
}

} // namespace
} // namespace rehearse
