#include "authoring/varying.hpp"

#include "support/difference.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <array>

namespace rehearse {
namespace {

using Literal = Template::Literal;

// Words, and single characters between them. A number, a date or a time of day is one word, so
// that its parts that happened to be the same twice become patterns too.
std::vector<std::string_view> tokens_of(std::string_view line) {
  static const RE2 word(R"((-?\d+(?:[-:./]\d+)*\b|\w+))", RE2::Latin1);
  std::vector<std::string_view> tokens;
  while (!line.empty()) {
    re2::StringPiece rest(line.data(), line.size());
    const std::size_t size =
        RE2::Consume(&rest, word) ? line.size() - rest.size() : first_character(line).bytes.size();
    tokens.push_back(line.substr(0, size));
    line.remove_prefix(size);
  }
  return tokens;
}

// Null if no pattern of ours takes both.
const RE2* pattern_for(std::string_view first, std::string_view second) {
  static const std::array<RE2, 6> patterns{RE2(R"(\d+)"),         RE2(R"(-?\d+)"),
                                           RE2(R"(-?\d+\.?\d*)"), RE2(R"([-\d:./]+)"),
                                           RE2(R"([a-zA-Z]+)"),   RE2(R"(\w+)")};
  for (const RE2& pattern : patterns) {
    if (RE2::FullMatch({first.data(), first.size()}, pattern) &&
        RE2::FullMatch({second.data(), second.size()}, pattern)) {
      return &pattern;
    }
  }
  return nullptr;
}

Template generalise_line(std::string_view first, std::string_view second) {
  const std::vector<std::string_view> ones = tokens_of(first);
  const std::vector<std::string_view> others = tokens_of(second);
  const std::size_t shorter = std::min(ones.size(), others.size());
  Template line;
  std::size_t done = 0;
  for (; done < shorter; ++done) {
    if (ones[done] == others[done]) {
      line.append(Literal{std::string(ones[done])});
    } else if (const RE2* const pattern = pattern_for(ones[done], others[done]);
               pattern != nullptr && ones.size() == others.size()) {
      line.append(Template::Capture{"", pattern->pattern()});
    } else {
      break;
    }
  }
  if (done == ones.size() && done == others.size()) {
    return line;
  }
  std::string ending;
  for (std::size_t back = 1;
       done + back <= shorter && ones[ones.size() - back] == others[others.size() - back]; ++back) {
    ending.insert(0, ones[ones.size() - back]);
  }
  // Alone on its line, {{...}} would stand for any number of lines.
  const bool alone = line.pieces.empty() && ending.empty();
  line.append(alone ? Template::Piece{Template::Capture{"", ".*"}} : Template::Anything{});
  line.append(Literal{ending});
  return line;
}

void add_pair(Generalised& result, std::string_view first, std::string_view second) {
  const Template line = first == second ? Template::literal(first) : generalise_line(first, second);
  result.text.append(line);
  if (first != second) {
    result.changes.push_back({std::string(first), std::string(second), line});
  }
}

} // namespace

Generalised generalise(std::string_view first, std::string_view second) {
  // The last of each is the unfinished line.
  const std::vector<std::string_view> ones = split(first, '\n');
  const std::vector<std::string_view> others = split(second, '\n');
  const auto same = [&](std::size_t one, std::size_t other) {
    return ones[one] == others[other];
  };
  Generalised result;
  std::size_t done = 0;
  const auto copy_up_to = [&](std::size_t end) {
    for (; done < end; ++done) {
      result.text.append(Literal{std::string(ones[done]) + '\n'});
    }
  };
  for (const Hunk& hunk : find_hunks(ones.size() - 1, others.size() - 1, same)) {
    copy_up_to(hunk.old_begin);
    done = hunk.old_end;
    if (hunk.old_size() != hunk.new_size()) {
      const Template any_lines{{Template::Anything{}}};
      result.changes.push_back({std::string(hunk.old_size() > 0 ? ones[hunk.old_begin] : ""),
                                std::string(hunk.new_size() > 0 ? others[hunk.new_begin] : ""),
                                any_lines});
      result.text.append(any_lines);
      result.text.append(Literal{"\n"});
      continue;
    }
    for (std::size_t index = 0; index < hunk.old_size(); ++index) {
      add_pair(result, ones[hunk.old_begin + index], others[hunk.new_begin + index]);
      result.text.append(Literal{"\n"});
    }
  }
  copy_up_to(ones.size() - 1);
  add_pair(result, ones.back(), others.back());
  return result;
}

} // namespace rehearse
