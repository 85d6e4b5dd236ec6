#include "foreign/regex.hpp"

#include "support/error.hpp"

#include <fmt/format.h>

#include <array>
#include <memory>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

namespace rehearse {

bool is_found_in(std::string_view text, std::string_view pattern, Dialect dialect) {
  constexpr std::uint32_t as_javascript = PCRE2_ALT_BSUX | PCRE2_ALLOW_EMPTY_CLASS |
                                          PCRE2_MATCH_UNSET_BACKREF | PCRE2_DOLLAR_ENDONLY |
                                          PCRE2_UTF | PCRE2_MATCH_INVALID_UTF;
  const bool is_javascript = dialect == Dialect::javascript;
  const auto bytes = [](std::string_view some) {
    return reinterpret_cast<PCRE2_SPTR>(some.empty() ? "" : some.data());
  };
  const std::unique_ptr<pcre2_compile_context, void (*)(pcre2_compile_context*)> context(
      pcre2_compile_context_create(nullptr), pcre2_compile_context_free);
  pcre2_set_newline(context.get(), is_javascript ? PCRE2_NEWLINE_ANYCRLF : PCRE2_NEWLINE_LF);
  pcre2_set_compile_extra_options(context.get(),
                                  is_javascript ? PCRE2_EXTRA_BAD_ESCAPE_IS_LITERAL : 0);
  int error = 0;
  PCRE2_SIZE place = 0;
  const std::unique_ptr<pcre2_code, void (*)(pcre2_code*)> code(
      pcre2_compile(bytes(pattern), pattern.size(), is_javascript ? as_javascript : 0, &error,
                    &place, context.get()),
      pcre2_code_free);
  if (!code) {
    std::array<PCRE2_UCHAR, 200> message{};
    pcre2_get_error_message(error, message.data(), message.size());
    throw Error(fmt::format("the pattern is not a regular expression: {}",
                            reinterpret_cast<const char*>(message.data())));
  }
  const std::unique_ptr<pcre2_match_data, void (*)(pcre2_match_data*)> match(
      pcre2_match_data_create(1, nullptr), pcre2_match_data_free);
  return pcre2_match(code.get(), bytes(text), text.size(), 0, 0, match.get(), nullptr) >= 0;
}

} // namespace rehearse
