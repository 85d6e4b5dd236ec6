#pragma once

#include "support/list.hpp"

#include <string>
#include <string_view>

// A zip does not say in which code page its names are. So names are told apart by their bytes, and
// decoded only to be shown.
namespace rehearse {

struct SeparatedName {
  // The same bytes, with a slash for each backslash that ends a folder's name.
  std::string bytes;
  // One of those could as well be the second byte of a character.
  bool is_doubtful = false;
};

SeparatedName separate_folders(std::string_view bytes);

// Each path as UTF-8. Files and folders whose bytes differ still have different names.
Words decode_paths(const Words& paths);

} // namespace rehearse
