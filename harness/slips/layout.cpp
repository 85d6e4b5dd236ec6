// Slips of white space. Each kind is one slip, wherever it shows.
#include "slips/study.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace rehearse {
namespace {

bool is_in_two_inputs(const std::vector<const LinePair*>& pairs, const Evidence& evidence) {
  return evidence.have_two_inputs(mapped<std::size_t>(pairs, &LinePair::turn));
}

// Two of the reference's pictures differ only in spaces.
bool is_space_a_cell(const Messages& messages) {
  std::set<std::string> seen;
  return !std::ranges::all_of(messages.pictures(), [&](const auto& picture) {
    return seen.insert(squeezed(picture.first)).second;
  });
}

// What to do with the blank lines of the input may be the very task.
bool has_blank_input(const ObservedTurn& turn) {
  const std::string input = turn.run->recording->conditions.piped_input.value_or("");
  return std::ranges::any_of(split_lines(input),
                             [](std::string_view line) { return trim(line).empty(); });
}

} // namespace

void find_spaces_in_pictures(Study& study) {
  Finding finding{Finding::Kind::spaces};
  for (const LinePair& pair : study.pairs) {
    if (!pair.is_lone() && pair.expected->text != pair.printed->text &&
        (study.messages.pictures().contains(pair.expected->text) ||
         is_in_columns(pair.expected->text)) &&
        squeezed(pair.expected->text) == squeezed(pair.printed->text)) {
      finding.pairs.push_back(&pair);
    }
  }
  if (is_in_two_inputs(finding.pairs, study.evidence) && !is_space_a_cell(study.messages)) {
    study.mending.spaces_in_pictures = true;
    study.findings.push_back(std::move(finding));
  }
}

void find_blank_lines(Study& study) {
  Finding finding{Finding::Kind::blank_lines};
  // Those around a line that is missing or extra are part of that slip.
  bool beside_other_slip = false;
  for (std::size_t index = 0; index < study.pairs.size(); ++index) {
    const LinePair& pair = study.pairs[index];
    const LinePair& before = study.pairs[std::max<std::size_t>(index, 1) - 1];
    const std::size_t expected = pair.expected != nullptr ? pair.expected->blanks_before : 0;
    const std::size_t printed = pair.printed != nullptr ? pair.printed->blanks_before : 0;
    if (expected == printed || !study.evidence.turns()[pair.turn].is_whole()) {
      continue;
    }
    if (pair.is_lone() || (before.turn == pair.turn && before.is_lone())) {
      beside_other_slip = true;
    } else {
      finding.pairs.push_back(&pair);
    }
  }
  if (std::ranges::any_of(study.evidence.turns(), has_blank_input)) {
    return;
  }
  study.mending.blank_lines =
      beside_other_slip && !(study.mending.missing.empty() && study.mending.extra.empty());
  if (is_in_two_inputs(finding.pairs, study.evidence)) {
    study.mending.blank_lines = true;
    study.findings.push_back(std::move(finding));
  }
}

} // namespace rehearse
