#pragma once

// The words that transcripts use for keys on the keyboard and for signals.

#include "support/list.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace rehearse {

// "up" gives "\x1B[A". Letter case does not matter.
std::optional<std::string> key_bytes(std::string_view name);
std::optional<std::string> key_name(std::string_view bytes);
Words named_keys();

// Such a key needs no name.
bool is_one_character(std::string_view text);

// "SIGSEGV" gives 11. A signal with no name is "SIG34".
std::optional<int> signal_number(std::string_view word);
std::string signal_word(int number);

} // namespace rehearse
