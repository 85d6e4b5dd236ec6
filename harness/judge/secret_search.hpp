#pragma once

#include "judge/hindsight.hpp"

#include <optional>
#include <vector>

// Finding the secret of a run in which `find` matches nothing.
namespace rehearse {

// Empty if the ranges leave a value open, or allow too many secrets to try.
std::vector<Captures> possible_secrets(const Secret& secret);

// Those under which the reference prints most nearly what the program did, in all of its lines.
// Empty if the program has not ended by itself, or if even those explain too little of its output.
std::vector<Captures> likeliest_secrets(const Case& test, const Recording& recording,
                                        const RunReference& run_reference);

// The secret that the program revealed, if that is in range. Once its slips are known, also the one
// that its output leaves no doubt about.
std::optional<Captures> known_secret(const Case& test, const Recording& recording,
                                     const RunReference& run_reference, Strictness strictness);

// For finding slips: also a secret that the program may have revealed in words of its own.
std::optional<Captures> apparent_secret(const Case& test, const Recording& recording,
                                        const RunReference& run_reference);

} // namespace rehearse
