#pragma once

#include "match/mapped_text.hpp"
#include "transcript/template.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace re2 {
class RE2;
}

namespace rehearse {

// A template as a regular expression. The template's literal text and all that it is matched
// against must be valid UTF-8.
class Pattern {
public:
  // Which holes of an expected text a hole matches, besides those that its expression does.
  enum class Holes { none, same, any };

  struct Options {
    // For literal text only.
    bool any_case = false;
    bool any_spacing = false;
    // Literal spaces before a hole may have been trimmed off the end of the line.
    bool trimmed_ends = false;
    // Spaces may follow, and with any_spacing go before, a whole match.
    bool padded = false;
    Holes holes = Holes::none;
  };

  struct Match {
    Span whole;
    std::vector<std::pair<std::string, Span>> captures;
  };

  // Throws Error if it holds a reference, or is too large for RE2.
  Pattern(const Template& text, const Options& options);

  std::optional<Match> match_whole(std::string_view text) const;
  // The first match that starts at `from` or later.
  std::optional<Match> search(std::string_view text, std::size_t from) const;

private:
  struct Group {
    int index = 0;
    std::variant<std::string, Template::Number> meaning;
    // That hole may have taken the number's sign and first digits.
    bool follows_hole = false;
  };

  std::string add_hole(const Template::Piece& hole, const Options& options);
  std::optional<Match> read_groups(const std::vector<Span>& spans, std::string_view text) const;
  std::vector<Span> run(std::string_view text, std::size_t from, bool whole) const;

  std::shared_ptr<const re2::RE2> regex_;
  std::vector<Group> groups_;
  int group_count_ = 0;
};

// A regular expression that matches just this text.
std::string quote_for_regex(std::string_view text, const Pattern::Options& options);

} // namespace rehearse
