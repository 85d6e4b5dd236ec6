#pragma once

#include "judge/verdict.hpp"
#include "match/script.hpp"
#include "recording/recording.hpp"
#include "transcript/case.hpp"

#include <functional>
#include <optional>
#include <string>

namespace rehearse {

// Gives the reference's run on the recording's input, with these arguments after the case's own.
using RunReference = std::function<Recording(const Words& secret_args)>;

// Judges a case `against: reference`. If the case has a secret, the reference is told the one that
// the program revealed. If the program revealed none, every secret in the declared range is tried,
// and the one that agrees with it for longest counts.
Verdict judge_in_hindsight(const Case& test, const Recording& recording,
                           const RunReference& run_reference, Strictness strictness);

// The check that just such a file passes. Throws Error for one that no case can expect.
FileCheck check_like(const LeftFile& file, int line = 0);

// The case that a run passes if it does just what `reference` did.
Case expecting(const Case& test, const Recording& reference);

// What tells the reference this secret. None for a case that has no secret.
Words secret_arguments(const Case& test, const Captures& secret);

struct Revealed {
  Captures values;
  // Counting from 0.
  std::size_t turn = 0;
};

// The last match of the case's `secret.find`.
std::optional<Revealed> find_secret(const Case& test, const Recording& recording,
                                    Strictness strictness);

// The program's failure if the secret is missing or lies outside `ranges`.
std::optional<Verdict> judge_secret(const Case& test, const Recording& recording,
                                    const std::optional<Revealed>& secret, const Ranges& ranges);

// "x = 4, y = 8".
std::string describe(const Captures& secret);

} // namespace rehearse
