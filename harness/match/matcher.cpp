#include "match/matcher.hpp"

#include "match/alignment.hpp"
#include "match/locate.hpp"

#include <algorithm>

namespace rehearse {
namespace {

bool is_literally(const Template& expected, std::string_view output) {
  if (expected.pieces.size() != 1) {
    return expected.pieces.empty() && output.empty();
  }
  const auto* const literal = std::get_if<Template::Literal>(&expected.pieces.front());
  return literal != nullptr && literal->text == output;
}

bool prompt_captures_anything(const Template& expected) {
  bool captures = false;
  for (const Template::Piece& piece : expected.pieces) {
    const auto* const literal = std::get_if<Template::Literal>(&piece);
    const auto* const capture = std::get_if<Template::Capture>(&piece);
    if (literal != nullptr && literal->text.find('\n') != std::string::npos) {
      captures = false;
    } else if (capture != nullptr && !capture->name.empty()) {
      captures = true;
    }
  }
  return captures;
}

} // namespace

// A tolerance, compiled.
class Matcher::Rules {
public:
  Rules(const std::optional<Tolerance>& tolerance, const std::vector<Template>& only)
      : normalizer_(tolerance), filters_(!only.empty()) {
    for (const Template& line : only) {
      add_lines(only_, line, Pattern::Holes::any);
    }
    for (const Acceptance& acceptance : tolerance ? tolerance->accept : std::vector<Acceptance>{}) {
      if (const auto* const optional = std::get_if<OptionalLine>(&acceptance)) {
        add_lines(optional_lines_, optional->line, Pattern::Holes::same);
      }
    }
  }

  // Calls `use` with the expected lines, the output's lines and their alignment.
  template <typename Use>
  auto align(const Template& expected, std::string_view output, bool has_prompt, Use use) const {
    // A prompt that a later turn depends on cannot be ignored.
    has_prompt = has_prompt && !prompt_captures_anything(expected);
    const Document wanted = select(Source(expected), has_prompt);
    const Document printed = select(Source(output), has_prompt);
    Alignment alignment(wanted, printed, optional_lines_);
    return use(wanted, printed, alignment);
  }

  std::optional<Captures> find_last(const Template& part, std::string_view output) const {
    std::vector<LinePattern> patterns;
    add_lines(patterns, part, Pattern::Holes::none);
    const Document printed(Source(output), normalizer_);
    for (std::size_t index = printed.size(); index-- > 0;) {
      // A rewrite may have split the pattern, and then only its first part has to be found.
      if (auto captures = patterns.empty() ? std::nullopt : patterns[0].find_last(printed, index)) {
        return captures;
      }
    }
    return std::nullopt;
  }

  Document select(Source source, bool has_prompt) const {
    Document document(std::move(source), normalizer_, has_prompt);
    if (filters_) {
      document.keep_lines([&](std::size_t index) {
        const auto matches = [&](const LinePattern& pattern) {
          return pattern.match_whole(document, index).has_value();
        };
        return document.is_any_lines(index) || std::ranges::any_of(only_, matches);
      });
    }
    return document;
  }

private:
  void add_lines(std::vector<LinePattern>& patterns, const Template& text,
                 Pattern::Holes holes) const {
    const Document document(Source(text), normalizer_);
    for (std::size_t index = 0; index < document.size(); ++index) {
      patterns.emplace_back(document, index, holes);
    }
  }

  Normalizer normalizer_;
  bool filters_;
  std::vector<LinePattern> only_;
  std::vector<LinePattern> optional_lines_;
};

Matcher::Matcher(std::optional<Tolerance> tolerance, std::vector<Template> only)
    : tolerance_(std::move(tolerance)), only_(std::move(only)) {}

Matcher::Matcher(Matcher&&) noexcept = default;
Matcher::~Matcher() = default;

Matcher::Rules& Matcher::rules(Level level) {
  level = tolerance_ ? level : Level::exact;
  std::unique_ptr<Rules>& compiled = rules_.at(static_cast<std::size_t>(level));
  if (!compiled) {
    const std::array<std::optional<Tolerance>, 3> tolerances{tolerance_, Tolerance{}, std::nullopt};
    compiled = std::make_unique<Rules>(tolerances.at(static_cast<std::size_t>(level)), only_);
  }
  return *compiled;
}

std::optional<Captures> Matcher::match(const Template& expected, std::string_view output,
                                       bool has_prompt) {
  if (is_literally(expected, output)) {
    return Captures{};
  }
  const auto run = [](const Document&, const Document&, Alignment& alignment) {
    return alignment.run();
  };
  for (const Level level : {Level::full, Level::basic, Level::exact}) {
    if (auto captures = rules(level).align(expected, output, has_prompt, run)) {
      return captures;
    }
    // With less tolerance `only` selects fewer lines, and might leave out the wrong one.
    if (!tolerance_ || !only_.empty()) {
      break;
    }
  }
  return std::nullopt;
}

Mismatch Matcher::explain(const Template& expected, std::string_view output, bool has_prompt) {
  const auto locate = [](const Document& wanted, const Document& printed, Alignment& alignment) {
    alignment.run();
    return locate_mismatch(wanted, printed, alignment);
  };
  return rules(Level::full).align(expected, output, has_prompt, locate);
}

std::optional<Captures> Matcher::find_last(const Template& part, std::string_view output) {
  return rules(Level::full).find_last(part, output);
}

bool Matcher::selects_any_line(const Template& expected) {
  return only_.empty() || rules(Level::full).select(Source(expected), false).size() > 0;
}

} // namespace rehearse
