#include "support/difference.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <dtl/dtl.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace rehearse {
namespace {

// dtl wants both sequences to have one type, and may swap them.
struct Item {
  bool is_old = false;
  std::size_t index = 0;
};

struct CompareItems {
  const SameItems* same = nullptr;
  bool impl(const Item& one, const Item& other) const {
    return one.is_old ? (*same)(one.index, other.index) : (*same)(other.index, one.index);
  }
};

std::vector<Item> items_of(bool is_old, std::size_t begin, std::size_t end) {
  std::vector<Item> items;
  for (; begin < end; ++begin) {
    items.push_back({is_old, begin});
  }
  return items;
}

std::vector<Hunk> divide(const Hunk& whole, const SameItems& same) {
  dtl::Diff<Item, std::vector<Item>, CompareItems> difference(
      items_of(true, whole.old_begin, whole.old_end),
      items_of(false, whole.new_begin, whole.new_end), CompareItems{&same});
  difference.compose();
  std::vector<Hunk> hunks{{whole.old_begin, whole.old_begin, whole.new_begin, whole.new_begin}};
  for (const auto& [item, step] : difference.getSes().getSequence()) {
    Hunk& last = hunks.back();
    if (step.type == dtl::SES_DELETE) {
      ++last.old_end;
    } else if (step.type == dtl::SES_ADD) {
      ++last.new_end;
    } else {
      hunks.push_back({last.old_end + 1, last.old_end + 1, last.new_end + 1, last.new_end + 1});
    }
  }
  std::erase_if(hunks, [](const Hunk& hunk) { return hunk.old_size() + hunk.new_size() == 0; });
  return hunks;
}

} // namespace

std::size_t edit_distance(std::string_view first, std::string_view second) {
  dtl::Diff<char, std::string> difference{std::string(first), std::string(second)};
  difference.onOnlyEditDistance();
  difference.compose();
  return static_cast<std::size_t>(difference.getEditDistance());
}

std::optional<std::string> likely_meant(std::string_view word,
                                        std::span<const std::string> candidates) {
  constexpr std::size_t longest_word = 100;
  const std::string lowered = ascii_lower(word.substr(0, longest_word));
  std::optional<std::string> best;
  // A swap or a wrong letter counts as two edits.
  std::size_t best_distance = std::max<std::size_t>(2, lowered.size() / 2) + 1;
  for (const std::string& candidate : candidates) {
    const std::size_t distance = edit_distance(lowered, ascii_lower(candidate));
    if (distance < best_distance) {
      best = candidate;
      best_distance = distance;
    }
  }
  return best;
}

std::string without_white_space(std::string_view text) {
  std::string kept(text);
  std::erase_if(kept, [](unsigned char byte) { return std::isspace(byte) != 0; });
  return kept;
}

double unlikeness(std::string_view first, std::string_view second) {
  constexpr std::size_t longest = 300;
  const std::string one = ascii_lower(without_white_space(first.substr(0, longest)));
  const std::string other = ascii_lower(without_white_space(second.substr(0, longest)));
  if (one == other) {
    return 0;
  }
  return static_cast<double>(edit_distance(one, other)) /
         static_cast<double>(one.size() + other.size());
}

std::vector<Hunk> find_hunks(std::size_t old_size, std::size_t new_size, const SameItems& same) {
  constexpr std::size_t most_pairs = 1'000'000;
  Hunk middle{0, old_size, 0, new_size};
  const auto has_both = [&] {
    return middle.old_size() > 0 && middle.new_size() > 0;
  };
  while (has_both() && same(middle.old_begin, middle.new_begin)) {
    ++middle.old_begin;
    ++middle.new_begin;
  }
  while (has_both() && same(middle.old_end - 1, middle.new_end - 1)) {
    --middle.old_end;
    --middle.new_end;
  }
  if (middle.old_size() * middle.new_size() <= most_pairs) {
    return divide(middle, same);
  }
  // Line by line, and what one side has more of comes last.
  std::vector<Hunk> hunks;
  for (; has_both(); ++middle.old_begin, ++middle.new_begin) {
    if (!same(middle.old_begin, middle.new_begin)) {
      hunks.push_back(
          {middle.old_begin, middle.old_begin + 1, middle.new_begin, middle.new_begin + 1});
    }
  }
  if (middle.old_size() + middle.new_size() > 0) {
    hunks.push_back(middle);
  }
  return hunks;
}

std::string show_changes(std::string_view before, std::string_view after) {
  const std::vector<std::string_view> old_lines = split_lines(before);
  const std::vector<std::string_view> new_lines = split_lines(after);
  const auto same = [&](std::size_t old_index, std::size_t new_index) {
    return old_lines[old_index] == new_lines[new_index];
  };
  std::string shown;
  for (const Hunk& hunk : find_hunks(old_lines.size(), new_lines.size(), same)) {
    shown += fmt::format("line {}\n", hunk.new_begin + 1);
    for (std::size_t index = hunk.old_begin; index < hunk.old_end; ++index) {
      shown += "- " + visible(old_lines[index]) + '\n';
    }
    for (std::size_t index = hunk.new_begin; index < hunk.new_end; ++index) {
      shown += "+ " + visible(new_lines[index]) + '\n';
    }
  }
  return shown;
}

} // namespace rehearse
