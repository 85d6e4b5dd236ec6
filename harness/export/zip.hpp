#pragma once

#include "support/path.hpp"

#include <string>

namespace rehearse {

// The bytes of a zip that has the folder's files at its root. The same files give the same bytes.
std::string zip_folder(const fs::path& folder);

} // namespace rehearse
