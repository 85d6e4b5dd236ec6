#include "intake/names.hpp"

#include "support/encoding.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <map>
#include <set>

#include <unicode/ucnv.h>

namespace rehearse {
namespace {

using Offsets = std::set<std::size_t>;

// Where the second bytes of characters are. There are none if the name is not in this code page.
Offsets second_bytes_in(std::string_view name, const char* code_page) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer reader(ucnv_open(code_page, &status));
  ucnv_setToUCallBack(reader.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &status);
  Offsets offsets;
  const char* const end = name.data() + name.size();
  for (const char* next = name.data(); next < end && U_SUCCESS(status) != 0;) {
    const char* const start = next;
    ucnv_getNextUChar(reader.getAlias(), &next, end, &status);
    if (next - start == 2) {
      offsets.insert(static_cast<std::size_t>(start - name.data()) + 1);
    }
  }
  return U_SUCCESS(status) != 0 ? offsets : Offsets{};
}

Offsets possible_second_bytes(std::string_view name) {
  Offsets offsets;
  if (contains(name, "\\") && !is_valid_utf8(name)) {
    // The code pages of Windows in which a second byte can be that of a backslash.
    for (const char* code_page : {"windows-932", "windows-936", "windows-950"}) {
      offsets.merge(second_bytes_in(name, code_page));
    }
  }
  return offsets;
}

bool starts_with_ascii_letter(std::string_view text) {
  return !text.empty() && is_letter(text.front()) && (text.front() & 0x80) == 0;
}

// "a", "a/b" and "a/b/c" for "a/b/c".
std::vector<std::string_view> steps_to(std::string_view path) {
  std::vector<std::string_view> steps;
  for (std::size_t end = path.find('/'); end != nowhere; end = path.find('/', end + 1)) {
    steps.push_back(path.substr(0, end));
  }
  steps.push_back(path);
  return steps;
}

} // namespace

SeparatedName separate_folders(std::string_view bytes) {
  const Offsets second_bytes = possible_second_bytes(bytes);
  SeparatedName name{.bytes = std::string(bytes)};
  for (std::size_t at = bytes.find('\\'); at != nowhere; at = bytes.find('\\', at + 1)) {
    const std::string_view rest = bytes.substr(at + 1);
    if (second_bytes.contains(at)) {
      // No writer uses both separators, or one twice over.
      if (contains(bytes, "/") || rest.starts_with('\\')) {
        continue;
      }
      // José\main.py fits those code pages too, but a word does not change its script halfway.
      name.is_doubtful = name.is_doubtful || !(rest.empty() || starts_with_ascii_letter(rest));
    }
    name.bytes[at] = '/';
  }
  return name;
}

Words decode_paths(const Words& paths) {
  if (std::ranges::all_of(paths, is_valid_utf8)) {
    return paths;
  }
  std::map<std::string, std::set<std::string_view>> spellings;
  for (const std::string& path : paths) {
    for (const std::string_view step : steps_to(path)) {
      spellings[stray_bytes_to_utf8(step)].insert(step);
    }
  }
  return mapped(paths, [&](const std::string& path) {
    Words parts;
    for (const std::string_view step : steps_to(path)) {
      const std::string_view part = step.substr(step.rfind('/') + 1);
      const bool is_shared = spellings.at(stray_bytes_to_utf8(step)).size() > 1;
      parts.push_back(is_shared && !is_valid_utf8(part) ? visible(part)
                                                        : stray_bytes_to_utf8(part));
    }
    return join(parts, "/");
  });
}

} // namespace rehearse
