#include "match/marks.hpp"

#include <algorithm>
#include <array>

namespace rehearse {

std::optional<std::string_view> name_of_mark(std::string_view text) {
  using Entry = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Entry, 11> names{{{".", "full stop"},
                                         {",", "comma"},
                                         {":", "colon"},
                                         {";", "semicolon"},
                                         {"!", "exclamation mark"},
                                         {"?", "question mark"},
                                         {"-", "minus sign or hyphen"},
                                         {"'", "apostrophe"},
                                         {" ", "space"},
                                         {"\t", "tab"},
                                         {"\r", "carriage return"}}};
  const auto* const found = std::ranges::find(names, text, &Entry::first);
  return found != names.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace rehearse
