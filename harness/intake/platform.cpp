#include "intake/platform.hpp"

#include "support/encoding.hpp"

namespace rehearse {

PlaceFile look_up_in(Placements placements) {
  return [placements = std::move(placements)](const ListedFile& file) -> std::optional<Placement> {
    const auto found = placements.find(file.path);
    return found != placements.end() ? std::optional(found->second) : std::nullopt;
  };
}

std::string small_file_text(const ListedFile& file) {
  try {
    return file.size < megabyte ? stray_bytes_to_utf8(decode_text_file(file.read())) : "";
  } catch (const Error&) {
    return "";
  }
}

} // namespace rehearse
