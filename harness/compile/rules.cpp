#include "compile/plan.hpp"
#include "language/language.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <cctype>

namespace rehearse {
namespace {

// The rule's words and signs, with any white space between them.
std::string pattern_for(const std::string& code) {
  static const RE2 token(R"(\s*([\w\x80-\xFF]+|\S))", RE2::Latin1);
  std::string pattern;
  for (const std::string& word : matches_in(code, token)) {
    const bool is_name = std::isalnum(static_cast<unsigned char>(word[0])) != 0 || word[0] == '_';
    pattern += pattern.empty() ? "" : R"(\s*)";
    pattern += is_name ? R"(\b)" + RE2::QuoteMeta(word) + R"(\b)" : RE2::QuoteMeta(word);
  }
  return "(" + pattern + ")";
}

std::optional<Violation> find_violation(const Files& files, const SourceRule& rule) {
  const RE2 pattern(pattern_for(rule.code), RE2::Latin1);
  for (const auto& [path, file] : files) {
    const Language* const language = language_of(path);
    const std::string code = language ? code_only(file.contents, *language) : "";
    re2::StringPiece found;
    if (language && RE2::PartialMatch(code, pattern, &found)) {
      return Violation{rule, path,
                       1 + static_cast<int>(std::count(code.data(), found.data(), '\n'))};
    }
  }
  return std::nullopt;
}

} // namespace

std::vector<Violation> find_violations(const Files& files, const std::vector<SourceRule>& rules) {
  std::vector<Violation> violations;
  for (const SourceRule& rule : rules) {
    if (std::optional<Violation> violation = find_violation(files, rule)) {
      violations.push_back(std::move(*violation));
    }
  }
  return violations;
}

} // namespace rehearse
