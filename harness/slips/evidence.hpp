#pragma once

#include "match/comparison.hpp"
#include "recording/recording.hpp"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace rehearse {

// One run of the program. The case and the recording must outlive all that is made from it.
struct ObservedRun {
  const Case* test = nullptr;
  const Recording* recording = nullptr;
  // For a case against the reference, its run on the same input. Absent if the secret is unknown.
  std::optional<Recording> reference;
};

// A line that is not blank, after the case's tolerance.
struct Line {
  // In small letters, where their case is ignored.
  std::string text;
  // As it was printed or written, and as it is compared.
  Template written;
  std::string tidied;
  std::size_t blanks_before = 0;
  bool is_prompt = false;
  // These are for expected lines. The first is null unless the line has holes.
  std::shared_ptr<const LinePattern> pattern;
  bool is_any_lines = false;
  bool is_optional = false;
};

using Lines = std::vector<Line>;

struct ObservedTurn {
  const ObservedRun* run = nullptr;
  // Within the run, counting from 0.
  std::size_t index = 0;
  // The same for just those runs that had the same input.
  std::size_t input = 0;
  bool waits = false;
  const Lines* printed = nullptr;
  // Null where the case does not say what is due, or the run has gone another way.
  const Lines* expected = nullptr;

  // A run on pipes has one turn, which counts as one.
  bool is_opening() const { return index == 0 && (waits || is_piped()); }
  bool is_piped() const { return run->recording->conditions.piped_input.has_value(); }
  // All of what is due is known.
  bool is_whole() const;
};

// Places in Evidence::turns, in order. A turn is there as often as it has the line in question.
using TurnList = std::vector<std::size_t>;

// All that a run was given up to the turn: its arguments, and what was typed.
Words input_before(const Recording& recording, std::size_t turn);

// All the turns of one program's runs, as lines. A thread has one at a time, and keeps it to
// itself.
class Evidence {
public:
  explicit Evidence(std::span<const ObservedRun> runs);
  Evidence(const Evidence&) = delete;
  Evidence& operator=(const Evidence&) = delete;

  const std::vector<ObservedTurn>& turns() const { return turns_; }
  // All that each run was given, by ObservedTurn::input.
  const std::vector<Words>& inputs() const { return inputs_; }
  // For the text of each line that is printed, where.
  const std::map<std::string, TurnList>& printed() const { return printed_; }

  // Otherwise what they have in common may be a computed answer.
  bool have_two_inputs(const TurnList& turns) const;

private:
  void add(const ObservedRun& run, std::size_t input);

  std::vector<ObservedTurn> turns_;
  std::vector<Words> inputs_;
  std::map<std::string, TurnList> printed_;
};

} // namespace rehearse
