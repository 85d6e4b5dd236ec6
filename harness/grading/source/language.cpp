#include "grading/source/language.hpp"

#include "grading/intake/files.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

namespace rehearse {
namespace {

bool is_word_character(char character) {
  return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_';
}

class Blanker {
public:
  Blanker(std::string_view source, Language language)
      : source_(source), code_(source), language_(language) {}

  std::string run() {
    while (at_ < source_.size()) {
      if (is_at(language_ == Language::python ? "#" : "//")) {
        blank_to(source_.find_first_of("\r\n", at_));
      } else if (language_ != Language::python && is_at("/*")) {
        blank_past("*/", at_ + 2);
      } else if (is_at("\"") || is_at("'")) {
        quoted();
      } else {
        ++at_;
      }
    }
    return std::move(code_);
  }

private:
  bool is_at(std::string_view text) const { return source_.substr(at_).starts_with(text); }
  bool is_native() const { return language_ == Language::c || language_ == Language::cpp; }

  void blank_to(std::size_t end) {
    for (; at_ < std::min(end, source_.size()); ++at_) {
      code_[at_] = source_[at_] == '\n' ? '\n' : ' ';
    }
  }

  void blank_past(std::string_view closing, std::size_t from) {
    const std::size_t found = source_.find(closing, from);
    blank_to(found == std::string_view::npos ? found : found + closing.size());
  }

  // The letters or digits that touch the quote, such as the f of f"...".
  std::string_view prefix() const {
    std::size_t start = at_;
    while (start > 0 && is_word_character(source_[start - 1])) {
      --start;
    }
    return source_.substr(start, at_ - start);
  }

  void quoted() {
    const std::string_view before = prefix();
    if (is_native() && is_at("'") && !before.empty() && before != "L" && before != "u" &&
        before != "U" && before != "u8") {
      // A separator, as in 1'000.
      ++at_;
    } else if (is_native() && is_at("\"") && before.ends_with('R') && before.size() <= 3) {
      const std::string_view rest = source_.substr(at_ + 1, 16);
      blank_past(")" + std::string(rest.substr(0, rest.find('('))) + "\"", at_);
    } else {
      const std::string triple(3, source_[at_]);
      const std::string letters = ascii_lower(before);
      string_body(!is_native() && is_at(triple) ? triple : triple.substr(2),
                  language_ == Language::python &&
                      (letters == "f" || letters == "rf" || letters == "fr"));
    }
  }

  void string_body(const std::string& quote, bool formatted) {
    at_ += quote.size();
    while (at_ < source_.size() && !is_at(quote)) {
      if (is_at("\n") && quote.size() == 1) {
        return;
      }
      if (is_at("\\\r\n")) {
        blank_to(at_ + 3);
      } else if (is_at("\\") || (formatted && is_at("{{"))) {
        blank_to(at_ + 2);
      } else if (formatted && is_at("{")) {
        expression(quote);
      } else {
        blank_to(at_ + 1);
      }
    }
    at_ += quote.size();
  }

  void expression(const std::string& quote) {
    while (at_ < source_.size() && !is_at("}") && !is_at(quote)) {
      if (is_at("\"") || is_at("'")) {
        string_body(std::string(1, source_[at_]), false);
      } else {
        ++at_;
      }
    }
  }

  std::string_view source_;
  std::string code_;
  Language language_;
  std::size_t at_ = 0;
};

} // namespace

std::optional<Language> language_of(std::string_view path) {
  static const std::map<std::string, Language> languages{
      {".java", Language::java}, {".py", Language::python}, {".c", Language::c},
      {".h", Language::c},       {".cpp", Language::cpp},   {".cc", Language::cpp},
      {".cxx", Language::cpp},   {".c++", Language::cpp},   {".hpp", Language::cpp},
      {".hh", Language::cpp},    {".hxx", Language::cpp}};
  const auto found = languages.find(extension_of(path));
  return found == languages.end() ? std::nullopt : std::optional(found->second);
}

bool is_header(std::string_view path) {
  return language_of(path) && extension_of(path).starts_with(".h");
}

bool is_foreign_source(std::string_view path) {
  static const std::set<std::string> extensions{
      ".adb", ".cs",  ".f90", ".go", ".hs", ".ipynb", ".jl", ".js",    ".kt", ".lua",   ".ml",
      ".pas", ".php", ".pl",  ".r",  ".rb", ".rkt",   ".rs", ".scala", ".sh", ".swift", ".ts"};
  return extensions.contains(extension_of(path));
}

bool is_code(std::string_view path) {
  return language_of(path) || is_makefile(path) || is_foreign_source(path);
}

std::string code_only(std::string_view source, Language language) {
  return Blanker(source, language).run();
}

} // namespace rehearse
