#pragma once

#include "explore/dice.hpp"
#include "explore/vocabulary.hpp"
#include "process/program.hpp"
#include "recording/recording.hpp"

#include <cstdint>
#include <string_view>
#include <tuple>

namespace rehearse {

// Arguments, and lines to type.
struct Dialogue {
  Words args;
  Words inputs;

  bool operator<(const Dialogue& other) const {
    return std::tie(args, inputs) < std::tie(other.args, other.inputs);
  }
};

Dialogue dialogue_of(const Recording& recording);

// Keeps the first `count` inputs.
Dialogue cut(Dialogue dialogue, std::size_t count);

// Runs a program through a plan, and leaves out each input that the rules do not allow in its
// place. With dice, it then goes on at random for as long as the rules allow.
Recording converse(const Case& defaults, const Vocabulary& vocabulary, const Program& program,
                   const Dialogue& plan, Dice* dice);

// The kind of a turn: a hash of its words, which numbers and pictures do not change.
std::uint64_t shape_of(std::string_view output);

std::uint64_t mix(std::uint64_t hash, std::uint64_t value);

} // namespace rehearse
