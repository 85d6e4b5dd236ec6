#pragma once

#include "judge/verdict.hpp"
#include "recording/recording.hpp"
#include "transcript/case.hpp"

#include <optional>
#include <string>

namespace rehearse {

// Whether what looks like the report of an uncaught exception makes a run a crash.
enum class Traces { count, are_output };

// The verdict on the last turn if the run ended at a limit, in a crash or in a fault, which outrank
// wrong output. A crash that `exit` and the `expected` text of that turn ask for is none.
std::optional<Verdict> judge_abnormal_end(const Recording& recording, const ExpectedExit& exit = {},
                                          const std::optional<Template>& expected = std::nullopt,
                                          Traces traces = Traces::count);

// The same for a reference, which also fails if it is a script that could not start its program.
std::optional<Verdict> judge_reference_end(const Recording& reference);

// "SIGSEGV (it used memory that is not its own)".
std::string describe_signal(int number);

// For a run in which the sanitizer has found something.
Verdict memory_error_in(const Recording& recording);

// The signal that it was last sent, if it ended of that. A JVM or a shell does so with a status of
// 128 more, and what a case expects must suit both.
std::optional<int> fatal_signal_sent(const Recording& recording);
// It ended so, and `exit` allows that.
bool ends_as_signal_asks(const Recording& recording, const ExpectedExit& exit);

} // namespace rehearse
