#pragma once

#include <string>
#include <string_view>

namespace rehearse {

// Goes through source once, while a language says which parts to turn into spaces.
class Blanker {
public:
  explicit Blanker(std::string_view source) : source_(source), code_(source) {}

  const std::string& code() const { return code_; }
  std::string_view code_so_far() const { return std::string_view(code_).substr(0, at_); }
  std::string_view rest() const { return source_.substr(at_); }
  // It is asked several times for each byte, and the first byte nearly always says no.
  bool is_at(std::string_view text) const {
    return text.empty() ||
           (at_ < source_.size() && source_[at_] == text.front() && rest().starts_with(text));
  }
  bool is_at_quote() const { return is_at("\"") || is_at("'"); }
  // The letters or digits that touch this place, such as the f of f"...".
  std::string_view prefix() const;

  void keep(std::size_t count);
  void blank(std::size_t count);

  // Each of these returns whether such a thing starts here.
  bool take_line_comment(std::string_view opening);
  bool take_between(std::string_view opening, std::string_view closing);
  bool take_c_comment() { return take_line_comment("//") || take_between("/*", "*/"); }
  // In single or double quotes, which may be tripled to span lines. With `holes`, braces in it hold
  // code.
  bool take_string(bool may_be_tripled, bool holes = false);

private:
  void take_hole(std::string_view quote);

  std::string_view source_;
  std::string code_;
  std::size_t at_ = 0;
};

} // namespace rehearse
