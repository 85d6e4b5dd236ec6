#include "transcript/words.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

#include <csignal>
#include <cstring>

namespace rehearse {
namespace {

struct NamedKey {
  std::string name;
  std::string bytes;
};

// Where two names send the same bytes, the first is the one that we write.
const std::vector<NamedKey>& keyboard() {
  static const std::vector<NamedKey> listed = [] {
    std::vector<NamedKey> all{
        {"enter", "\r"},        {"space", " "},          {"tab", "\t"},      {"escape", "\x1B"},
        {"backspace", "\x7F"},  {"up", "\x1B[A"},        {"down", "\x1B[B"}, {"right", "\x1B[C"},
        {"left", "\x1B[D"},     {"home", "\x1B[H"},      {"end", "\x1B[F"},  {"delete", "\x1B[3~"},
        {"page-up", "\x1B[5~"}, {"page-down", "\x1B[6~"}};
    for (char letter = 'a'; letter <= 'z'; ++letter) {
      all.push_back({fmt::format("ctrl-{}", letter), {static_cast<char>(letter - 'a' + 1)}});
    }
    return all;
  }();
  return listed;
}

} // namespace

std::optional<std::string> key_bytes(std::string_view name) {
  const std::string lowered = ascii_lower(name);
  for (const NamedKey& key : keyboard()) {
    if (key.name == lowered) {
      return key.bytes;
    }
  }
  return std::nullopt;
}

std::optional<std::string> key_name(std::string_view bytes) {
  for (const NamedKey& key : keyboard()) {
    if (key.bytes == bytes) {
      return key.name;
    }
  }
  return std::nullopt;
}

Words named_keys() {
  return mapped(keyboard(), &NamedKey::name);
}

bool is_one_character(std::string_view text) {
  return !text.empty() && first_character(text).bytes.size() == text.size();
}

std::optional<int> signal_number(std::string_view word) {
  for (int number = 1; number < NSIG; ++number) {
    if (signal_word(number) == word) {
      return number;
    }
  }
  return std::nullopt;
}

std::string signal_word(int number) {
  const char* const abbreviation = sigabbrev_np(number);
  return "SIG" + (abbreviation != nullptr ? std::string(abbreviation) : std::to_string(number));
}

} // namespace rehearse
