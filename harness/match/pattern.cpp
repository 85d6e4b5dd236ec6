#include "match/pattern.hpp"

#include "match/numbers.hpp"
#include "match/source.hpp"
#include "support/unicode.hpp"
#include "support/units.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <unordered_map>

namespace rehearse {
namespace {

constexpr std::string_view blanks = " \t";
constexpr std::string_view number_regex = R"([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)";

// A suite uses the same few patterns in case after case.
std::shared_ptr<const RE2> compile(const std::string& regex) {
  constexpr std::size_t most_kept = 512;
  thread_local std::unordered_map<std::string, std::shared_ptr<const RE2>> kept;
  if (const auto found = kept.find(regex); found != kept.end()) {
    return found->second;
  }
  RE2::Options options(RE2::Quiet);
  options.set_max_mem(static_cast<std::int64_t>(8 * megabyte + 100 * regex.size()));
  auto compiled = std::make_shared<const RE2>(regex, options);
  if (!compiled->ok()) {
    throw Error(fmt::format("a pattern cannot be used: {}", visible(head(compiled->error(), 200))));
  }
  if (kept.size() >= most_kept) {
    kept.clear();
  }
  return kept[regex] = compiled;
}

bool is_near(std::string_view text, const Template::Number& number) {
  return text.starts_with(placeholder_start) || is_within(text, number.value, number.tolerance);
}

bool is_hole_at(const std::vector<Template::Piece>& pieces, std::size_t index) {
  return index < pieces.size() && !std::holds_alternative<Template::Literal>(pieces[index]);
}

std::string literal_regex(std::string_view text, bool before_hole,
                          const Pattern::Options& options) {
  const std::size_t end = text.find_last_not_of(blanks) + 1;
  if (!before_hole || !options.trimmed_ends || end == text.size()) {
    return quote_for_regex(text, options);
  }
  return fmt::format("{}(?:{}|$)", quote_for_regex(text.substr(0, end), options),
                     quote_for_regex(text.substr(end), options));
}

// Whether the piece at `index` is {{...}} with a newline on either side.
bool is_any_lines(const std::vector<Template::Piece>& pieces, std::size_t index) {
  if (index == 0 || index + 1 >= pieces.size() ||
      !std::holds_alternative<Template::Anything>(pieces[index])) {
    return false;
  }
  const auto* const before = std::get_if<Template::Literal>(&pieces[index - 1]);
  const auto* const after = std::get_if<Template::Literal>(&pieces[index + 1]);
  return before != nullptr && after != nullptr && before->text.ends_with('\n') &&
         after->text.starts_with('\n');
}

} // namespace

std::string quote_for_regex(std::string_view text, const Pattern::Options& options) {
  std::string regex;
  while (!text.empty()) {
    const std::size_t word = std::min(text.find_first_of(blanks), text.size());
    const std::size_t gap = std::min(text.find_first_not_of(blanks, word), text.size());
    regex += RE2::QuoteMeta({text.data(), word});
    regex += options.any_spacing && gap > word ? "[ \t]+" : text.substr(word, gap - word);
    text.remove_prefix(gap);
  }
  return options.any_case ? "(?i:" + regex + ")" : regex;
}

Pattern::Pattern(const Template& text, const Options& options) {
  std::string regex = options.padded && options.any_spacing ? "(?m)[ \t]*" : "(?m)";
  const std::vector<Template::Piece>& pieces = text.pieces;
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    if (const auto* const literal = std::get_if<Template::Literal>(&pieces[index])) {
      const std::size_t taken = index > 0 && is_any_lines(pieces, index - 1) ? 1 : 0;
      regex += literal_regex(literal->text.substr(taken), index + 1 < pieces.size(), options);
    } else {
      regex += is_any_lines(pieces, index) ? "(?:.*\n)*?" : add_hole(pieces[index], options);
    }
    if (std::holds_alternative<Template::Number>(pieces[index])) {
      groups_.back().follows_hole = index > 0 && is_hole_at(pieces, index - 1);
    }
  }
  regex_ = compile(options.padded ? regex + "[ \t\r]*" : regex);
}

std::string Pattern::add_hole(const Template::Piece& hole, const Options& options) {
  if (const auto* const reference = std::get_if<Template::Reference>(&hole)) {
    throw Error(fmt::format("{{{{{}}}}} was never captured", reference->name));
  }
  if (std::holds_alternative<Template::Anything>(hole)) {
    // Not greedy, so that it leaves the whole of a number to the hole after it.
    return ".*?";
  }
  const int index = ++group_count_;
  std::string_view inside = number_regex;
  if (const auto* const capture = std::get_if<Template::Capture>(&hole)) {
    inside = capture->regex;
    group_count_ += compile(capture->regex)->NumberOfCapturingGroups();
    if (!capture->name.empty()) {
      groups_.push_back({index, capture->name});
    }
  } else {
    groups_.push_back({index, std::get<Template::Number>(hole)});
  }
  if (options.holes == Holes::none) {
    return fmt::format("({})", inside);
  }
  const bool any = options.holes == Holes::any;
  return fmt::format("({}|(?:{}))",
                     any ? std::string(any_placeholder_regex) : placeholder_for(hole), inside);
}

std::vector<Span> Pattern::run(std::string_view text, std::size_t from, bool whole) const {
  // RE2 gives a null pointer for an empty match in text that has none.
  const re2::StringPiece input(text.empty() ? "" : text.data(), text.size());
  std::vector<re2::StringPiece> found(groups_.empty() ? 1 : groups_.back().index + 1);
  if (!regex_->Match(input, from, text.size(), whole ? RE2::ANCHOR_BOTH : RE2::UNANCHORED,
                     found.data(), static_cast<int>(found.size()))) {
    return {};
  }
  std::vector<Span> spans;
  for (const re2::StringPiece& group : found) {
    const std::size_t begin = group.data() != nullptr ? group.data() - input.data() : 0;
    spans.push_back({begin, begin + group.size()});
  }
  return spans;
}

std::optional<Pattern::Match> Pattern::read_groups(const std::vector<Span>& spans,
                                                   std::string_view text) const {
  Match match{.whole = spans.front()};
  for (const Group& group : groups_) {
    if (const auto* const name = std::get_if<std::string>(&group.meaning)) {
      match.captures.emplace_back(*name, spans[group.index]);
      continue;
    }
    Span number = spans[group.index];
    if (group.follows_hole) {
      number.begin = number_across(text, number.begin).value_or(number).begin;
    }
    if (!is_near(number.of(text), std::get<Template::Number>(group.meaning))) {
      return std::nullopt;
    }
  }
  return match;
}

std::optional<Pattern::Match> Pattern::match_whole(std::string_view text) const {
  const std::vector<Span> spans = run(text, 0, true);
  return spans.empty() ? std::nullopt : read_groups(spans, text);
}

std::optional<Pattern::Match> Pattern::search(std::string_view text, std::size_t from) const {
  while (from <= text.size()) {
    const std::vector<Span> spans = run(text, from, false);
    if (spans.empty()) {
      break;
    }
    if (std::optional<Match> match = read_groups(spans, text)) {
      return match;
    }
    from = spans.front().end;
  }
  return std::nullopt;
}

} // namespace rehearse
