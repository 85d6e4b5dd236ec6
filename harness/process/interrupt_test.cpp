#include "process/interrupt.hpp"

#include <gtest/gtest.h>

#include <csignal>
#include <ctime>
#include <random>

namespace rehearse {
namespace {

// Gets the signal, and then works on without a look at it.
void compute_after(int number, void (*meanwhile)()) {
  signal(number, SIG_DFL);
  catch_interrupts();
  raise(number);
  meanwhile();
  while (std::clock() < 2 * CLOCKS_PER_SEC) {
    std::mt19937().discard(1'000'000);
  }
  std::_Exit(EXIT_SUCCESS);
}

TEST(InterruptDeathTest, EndsWorkThatDoesNotLookForIt) {
  EXPECT_EXIT(compute_after(SIGHUP, [] {}), testing::KilledBySignal(SIGHUP), "");
}

TEST(InterruptDeathTest, EndsNothingOnceItIsForgotten) {
  EXPECT_EXIT(compute_after(SIGINT, forget_ctrl_c), testing::ExitedWithCode(0), "");
}

} // namespace
} // namespace rehearse
