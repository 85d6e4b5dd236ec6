#include "grading/source/functions.hpp"

#include "grading/source/language.hpp"

#include <re2/re2.h>

#include <algorithm>

namespace rehearse {
namespace {

std::string unqualified(const std::string& name) {
  return name.substr(name.rfind(':') + 1);
}

// The pattern captures what comes before the parenthesis, and within that the name.
std::set<std::string> names_in(const std::string& code, const RE2& pattern) {
  // Besides `static`, these mark statements such as `cout << f(x);`, which have a function's shape.
  static const RE2 ruled_out(R"(\b(?:static|if|else|for|while|switch|catch|return|throw)\b|<<)");
  std::set<std::string> names;
  re2::StringPiece rest(code);
  for (std::string start, name; RE2::FindAndConsume(&rest, pattern, &start, &name);) {
    if (!RE2::PartialMatch(start, ruled_out)) {
      names.insert(name);
    }
  }
  return names;
}

} // namespace

void Functions::add(const Functions& other) {
  defined.insert(other.defined.begin(), other.defined.end());
  declared.insert(other.declared.begin(), other.declared.end());
}

bool Functions::clash_with(const Functions& other) const {
  return std::ranges::any_of(defined,
                             [&](const std::string& name) { return other.defined.contains(name); });
}

std::set<std::string> Functions::lacking() const {
  std::set<std::string> names = declared;
  for (const std::string& name : defined) {
    names.erase(unqualified(name));
  }
  return names;
}

bool Functions::define_any_of(const std::set<std::string>& declared_names) const {
  return std::ranges::any_of(
      defined, [&](const std::string& name) { return declared_names.contains(unqualified(name)); });
}

Functions functions_in(std::string_view source) {
  static const RE2 definition(
      R"((?m)^((?:\w[\w:<>,*& ]*[ *&])?([\w:]+)) *\([^;{}]*\)\s*(?:const\s*)?\{)", RE2::Latin1);
  static const RE2 prototype(
      R"((?m)^[ \t]*(\w[\w:<>,*& ]*[ *&](\w+)) *\([^;{}]*\)\s*(?:const\s*)?;)", RE2::Latin1);
  const std::string code = code_only(source, Language::cpp);
  return {names_in(code, definition), names_in(code, prototype)};
}

} // namespace rehearse
