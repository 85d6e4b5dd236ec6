#pragma once

#include <optional>
#include <string_view>

namespace rehearse {

// "full stop" for ".". Nothing for text that is not a punctuation mark or a space.
std::optional<std::string_view> name_of_mark(std::string_view text);

} // namespace rehearse
