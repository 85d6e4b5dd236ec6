#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace rehearse {

enum class Language { java, c, cpp, python };

// By the file's extension. A .h file counts as C.
std::optional<Language> language_of(std::string_view path);

bool is_header(std::string_view path);

// Source in a language that needs a suite's own `build` and `run`.
bool is_foreign_source(std::string_view path);

// Source in any language, or a Makefile.
bool is_code(std::string_view path);

// The source with comments and the insides of strings turned into spaces. Newlines stay, so
// every offset and line number holds. The expressions in a Python f-string are code, and stay.
std::string code_only(std::string_view source, Language language);

} // namespace rehearse
