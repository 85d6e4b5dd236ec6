#include "match/normalizer.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <cctype>

namespace rehearse {
namespace {

std::size_t holes_in(std::string_view text) {
  std::size_t count = 0;
  for (auto at = text.find(placeholder_start); at != nowhere;
       at = text.find(placeholder_start, at + 1)) {
    ++count;
  }
  return count;
}

MappedText fill_replacement(const MappedText& text, const Pattern::Match& match,
                            const Template& to) {
  MappedText filled;
  for (const Template::Piece& piece : to.pieces) {
    if (const auto* const literal = std::get_if<Template::Literal>(&piece)) {
      filled.append_replacement(literal->text, text.origin(match.whole));
      continue;
    }
    for (const auto& [name, span] : match.captures) {
      if (name == std::get<Template::Reference>(piece).name) {
        filled.append(text, span);
        break;
      }
    }
  }
  return filled;
}

// Gives nothing if there is no match.
std::optional<MappedText> replace_matches(const MappedText& text, const Pattern& from,
                                          const Template& to) {
  std::optional<MappedText> result;
  const std::string_view bytes = text.text();
  std::size_t done = 0;
  for (std::size_t next = 0; next < bytes.size();) {
    const std::optional<Pattern::Match> match = from.search(bytes, next);
    if (!match || match->whole.begin == bytes.size()) {
      break;
    }
    const Span whole = match->whole;
    const MappedText filled = fill_replacement(text, *match, to);
    // A hole that was lost would be a check that was lost.
    if (holes_in(filled.text()) == holes_in(whole.of(bytes))) {
      if (!result) {
        result.emplace();
      }
      result->append(text, {done, whole.begin});
      result->append(filled, {0, filled.text().size()});
      done = whole.end;
    }
    next = whole.size() > 0 ? whole.end
                            : whole.end + first_character(bytes.substr(whole.end)).bytes.size();
  }
  if (result) {
    result->append(text, {done, bytes.size()});
  }
  return result;
}

MappedText without_colors(MappedText text) {
  // Tools such as grep follow each colour with an erase to the end of the line.
  static const Pattern color({{Template::Capture{"", R"(\x1B\[[0-9;:]*[mK])"}}}, {});
  std::optional<MappedText> stripped =
      contains(text.text(), "\x1B") ? replace_matches(text, color, {}) : std::nullopt;
  return stripped ? std::move(*stripped) : std::move(text);
}

MappedText without_prompt(const MappedText& text) {
  MappedText kept;
  kept.append(text, {0, text.text().rfind('\n') + 1});
  return kept;
}

void append_collapsed(MappedText& result, const MappedText& text, Span line) {
  const std::string_view bytes = Span{0, line.end}.of(text.text());
  for (auto word = bytes.find_first_not_of(" \t", line.begin); word != nowhere;) {
    const std::size_t gap = std::min(bytes.find_first_of(" \t", word), line.end);
    result.append(text, {word, gap});
    word = bytes.find_first_not_of(" \t", gap);
    if (word == gap + 1 && bytes[gap] == ' ') {
      result.append(text, {gap, word});
    } else if (word != nowhere) {
      result.append_replacement(" ", text.origin({gap, word}));
    }
  }
}

void end_line(MappedText& result, const MappedText& text, std::size_t newline) {
  if (newline < text.text().size()) {
    result.append(text, {newline, newline + 1});
  } else {
    result.append_replacement("\n", text.origin({newline, newline}));
  }
}

// So that "a" and "an" as spellings do not make "ca" and "can" the same.
std::string as_whole_word(const std::string& regex, std::string_view word) {
  const auto edge = [](char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) != 0 ? R"(\b)" : "";
  };
  return edge(word.front()) + regex + edge(word.back());
}

} // namespace

Normalizer::Normalizer(const std::optional<Tolerance>& tolerance) : exact_(!tolerance) {
  if (!tolerance) {
    return;
  }
  ignored_ = tolerance->ignore;
  for (const Acceptance& acceptance : tolerance->accept) {
    if (const auto* const spellings = std::get_if<Spellings>(&acceptance)) {
      add(*spellings);
    } else if (const auto* const rewrite = std::get_if<Rewrite>(&acceptance)) {
      add(*rewrite);
    }
  }
}

Pattern::Options Normalizer::pattern_options() const {
  return {
      .any_case = ignored_.letter_case, .any_spacing = ignored_.spacing, .trimmed_ends = !exact_};
}

void Normalizer::add(const Spellings& spellings) {
  Words words;
  for (const std::string& word : spellings.words) {
    words.push_back(literal_text(tidy_template(Template::literal(word))).value_or(word));
  }
  const Template first = Template::literal(words.front());
  // "exit." must be tried before "exit".
  std::ranges::stable_sort(words, std::greater{}, &std::string::size);
  std::erase(words, "");
  for (std::string& word : words) {
    word = as_whole_word(quote_for_regex(word, pattern_options()), word);
  }
  replacements_.push_back({Pattern({{Template::Capture{"", join(words, "|")}}}, {}), first});
}

void Normalizer::add(const Rewrite& rewrite) {
  Pattern::Options options = pattern_options();
  options.trimmed_ends = false;
  options.holes = Pattern::Holes::same;
  replacements_.push_back(
      {Pattern(tidy_template(rewrite.from), options), tidy_template(rewrite.to)});
}

// Makes the white space around a template's newlines what it is in tidied text.
Template Normalizer::tidy_template(const Template& text) const {
  const Source source(text);
  MappedText encoded = plain(source, {0, source.bytes().size()});
  const std::string regex =
      std::string(ignored_.blank_lines ? R"((?:[ \t\r]*\n)+)" : R"([ \t\r]*\n)") +
      (ignored_.spacing ? R"([ \t]*)" : "");
  const Pattern line_end({{Template::Capture{"", regex}}}, {});
  encoded = replace_matches(encoded, line_end, Template::literal("\n")).value_or(encoded);
  return source.restore_holes(encoded, {0, encoded.text().size()});
}

MappedText Normalizer::plain(const Source& source, Span part) const {
  MappedText encoded = source.encode(part);
  return ignored_.color ? without_colors(std::move(encoded)) : std::move(encoded);
}

MappedText Normalizer::tidy_white_space(const MappedText& text) const {
  const std::string_view bytes = text.text();
  const std::size_t size = trim_end(bytes).size();
  MappedText result;
  for (std::size_t start = 0; start < size;) {
    const std::size_t newline = std::min(bytes.find('\n', start), bytes.size());
    const Span line{start, start + trim_end(Span{start, newline}.of(bytes)).size()};
    if (ignored_.spacing) {
      append_collapsed(result, text, line);
    } else {
      result.append(text, line);
    }
    if (line.size() > 0 || !ignored_.blank_lines) {
      end_line(result, text, newline);
    }
    start = newline + 1;
  }
  return result;
}

MappedText Normalizer::normalize(const Source& source, bool has_prompt) const {
  MappedText text = plain(source, {0, source.bytes().size()});
  if (exact_) {
    text.append_replacement("\n", {source.bytes().size(), source.bytes().size()});
    return text;
  }
  text = tidy_white_space(has_prompt && ignored_.prompts ? without_prompt(text) : text);
  for (const Replacement& replacement : replacements_) {
    if (const auto replaced = replace_matches(text, replacement.from, replacement.to)) {
      text = tidy_white_space(*replaced);
    }
  }
  return text;
}

} // namespace rehearse
