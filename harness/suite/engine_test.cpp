#include "suite/engine.hpp"

#include <gmock/gmock.h>

namespace rehearse {
namespace {

Step step_printing(const std::string& script, const std::string& output) {
  return {.args = {script}, .piped_input = "", .turns = {{.expected = Template::literal(output)}}};
}

class Steps : public testing::Test {
protected:
  Sandbox sandbox{{}};
  Program shell{{"sh", "-c"}, {}, &sandbox, std::make_shared<const MemoryFile>("")};
  Case test{.steps = {step_printing("echo a >>saved", ""), step_printing("cat saved", "a\n")},
            .repeat = 2};
  Engine engine;
};

TEST_F(Steps, ShareAWorkspaceThatEachRepeatGetsAnew) {
  const MarkedCase marked = engine.mark(test, &shell);
  EXPECT_EQ(marked.result.score, 1) << marked.result.verdict.reason;
  EXPECT_EQ(marked.runs.value().recordings.size(), 4);
  EXPECT_TRUE(engine.mark(test, nullptr, *marked.runs).result.verdict.passed());
}

TEST_F(Steps, TheFirstThatFailsDecides) {
  test.steps.front().exit.number = 3;
  const MarkedCase marked = engine.mark(test, &shell);
  EXPECT_EQ(marked.result.verdict.outcome, Outcome::wrong_exit);
  EXPECT_EQ(marked.runs.value().recordings.size(), 1);
}

TEST_F(Steps, AChangedOneIsRunAgainWithThoseBeforeIt) {
  const StoredRuns earlier = engine.mark(test, &shell).runs.value();
  test.steps.back() = step_printing("cat saved saved", "a\na\n");
  EXPECT_EQ(engine.mark(test, nullptr, earlier).result.verdict.outcome, Outcome::harness_error);
  EXPECT_TRUE(engine.mark(test, &shell, earlier).result.verdict.passed());
}

TEST_F(Steps, OfManyLargeRunsTheFirstAndTheLastAreKept) {
  test.steps = {{.args = {"yes | head -c 1000000"}, .piped_input = "", .turns = {{}}},
                step_printing("echo b", "b\n")};
  test.repeat = 40;
  const MarkedCase marked = engine.mark(test, &shell);
  EXPECT_TRUE(marked.result.verdict.passed());
  const std::vector<Recording>& kept = marked.runs.value().recordings;
  EXPECT_LT(kept.size(), test.repeat);
  EXPECT_EQ(kept.back().step, 1);
  // What is kept must not pass for all of them.
  EXPECT_EQ(engine.mark(test, nullptr, *marked.runs).result.verdict.outcome,
            Outcome::harness_error);
}

} // namespace
} // namespace rehearse
