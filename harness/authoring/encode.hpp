#pragma once

#include <string>
#include <string_view>

namespace rehearse {

// `text`, with the line endings, byte-order mark and encoding of the file that held `original`.
std::string encode_like(std::string_view original, std::string_view text);

} // namespace rehearse
