#pragma once

#include <filesystem>
#include <string>

namespace rehearse {

// The bytes of a zip that has the folder's files at its root. The same files give the same bytes.
std::string zip_folder(const std::filesystem::path& folder);

} // namespace rehearse
