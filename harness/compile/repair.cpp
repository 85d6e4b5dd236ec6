#include "compile/repair.hpp"

#include "language/language.hpp"
#include "language/mentions.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

namespace rehearse {
namespace {

void repair_encoding(const std::string& path, std::string& text, Repairs& repairs) {
  const bool is_marked_utf8 = text.starts_with(byte_order_mark);
  if (is_marked_utf8) {
    text.erase(0, byte_order_mark.size());
    repairs.push_back(fmt::format("Removed the byte-order mark from {}.", path));
  } else if (encoding_of(text) != Encoding::narrow) {
    try {
      text = decode_text_file(text);
      repairs.push_back(fmt::format("Converted {} from UTF-16.", path));
    } catch (const Error&) {
      // It is not text at all, as the compiler will say.
      return;
    }
  }
  const Language* const language = language_of(path);
  if (language != nullptr && language->needs_utf8(text) && !is_valid_utf8(text)) {
    text = is_marked_utf8 ? stray_bytes_to_utf8(text) : windows_1252_to_utf8(text);
    repairs.push_back(fmt::format("Converted {} from Windows-1252.", path));
  }
  if ((is_makefile(path) || extension_of(path) == ".sh") && contains(text, "\r\n")) {
    text = replace_all(text, "\r\n", "\n");
    repairs.push_back(fmt::format("Converted the line endings of {}.", path));
  }
}

// The top folder that holds all the code, with its slash.
std::optional<std::string> wrapper_of(const Files& files) {
  std::optional<std::string> wrapper;
  for (const auto& [path, file] : files) {
    const std::string top = path.substr(0, path.find('/') + 1);
    if (is_code(path)) {
      if (top.empty() || wrapper.value_or(top) != top) {
        return std::nullopt;
      }
      wrapper = top;
    }
  }
  return wrapper;
}

// Whether the code names the folder, in a path or as a package.
bool code_needs(const Files& files, const std::string& wrapper) {
  const std::string quoted = RE2::QuoteMeta(wrapper.substr(0, wrapper.size() - 1));
  const RE2 path_or_package(fmt::format(R"((?m)["']{0}/|^\s*package\s+{0}\b)", quoted));
  return std::ranges::any_of(files, [&](const auto& file) {
    const std::string& path = file.first;
    // Further down, a package of that name is another folder, as in a1/src/a1/.
    if (!is_code(path) || contains(path, "/" + wrapper)) {
      return false;
    }
    const Language* const language = language_of(path);
    return RE2::PartialMatch(file.second.contents, path_or_package) ||
           (language && folder_of(path) == wrapper && language->needs_folder(files, path));
  });
}

void move_up(Files& files, const std::string& wrapper) {
  Files moved;
  for (auto& [path, file] : files) {
    if (path.starts_with(wrapper)) {
      moved.insert_or_assign(path.substr(wrapper.size()), std::move(file));
    } else {
      moved.try_emplace(path, std::move(file));
    }
  }
  files = std::move(moved);
}

// The same for a source file and for what it is compiled to, such as Maze$Cell.class.
std::string unit_name(std::string_view path) {
  const std::string_view stem = stem_of(path);
  return ascii_lower(stem.substr(0, stem.find('$')));
}

// Not a whole program, which `make` would take for up to date.
bool is_linked_part(std::string_view path) {
  return is_among(extension_of(path), {".class", ".o"});
}

} // namespace

void remove_added_extensions(Files& files, Repairs& repairs) {
  std::map<std::string, std::string> renamed;
  for (const auto& [path, file] : files) {
    const std::string plain = std::string(folder_of(path)).append(stem_of(path));
    if (extension_of(path) == ".txt" && (language_of(plain) || is_makefile(plain)) &&
        !files.contains(plain)) {
      renamed[path] = plain;
    }
  }
  if (!renamed.empty()) {
    const Mentions mentions(files);
    std::erase_if(renamed, [&](const auto& names) { return mentions.has(names.first); });
  }
  for (const auto& [path, plain] : renamed) {
    rename_file(files, path, plain);
    repairs.push_back(fmt::format("Renamed {} to {}.", path, plain));
  }
}

void repair_encodings(Files& files, Repairs& repairs) {
  for (auto& [path, file] : files) {
    if (is_code(path)) {
      repair_encoding(path, file.contents, repairs);
    }
  }
}

std::string remove_wrappers(Files& files, std::string_view needed) {
  std::string removed;
  while (const std::optional<std::string> wrapper = wrapper_of(files)) {
    if (contains(needed, *wrapper) || code_needs(files, *wrapper)) {
      break;
    }
    move_up(files, *wrapper);
    removed += *wrapper;
  }
  return removed;
}

void remove_stale_builds(Files& files, Sourceless sourceless, Repairs& repairs) {
  std::set<const Language*> present;
  std::set<std::string> units;
  for (const auto& [path, file] : files) {
    const Language* const language = language_of(path);
    present.insert(language);
    if (language != nullptr && !language->is_header(path)) {
      units.insert(unit_name(path));
    }
  }
  present.erase(nullptr);
  Words stale;
  Words kept;
  for (const auto& file : files) {
    if (std::ranges::any_of(present,
                            [&](const Language* each) { return each->is_compiled(file); })) {
      const bool stays = sourceless == Sourceless::keep && is_linked_part(file.first) &&
                         !units.contains(unit_name(file.first));
      (stays ? kept : stale).push_back(file.first);
    }
  }
  if (!kept.empty()) {
    repairs.push_back(fmt::format("Used what came compiled, with no source: {}.", some_of(kept)));
  }
  for (const std::string& path : stale) {
    files.erase(path);
    // The build may count on the folder.
    if (contains(path, "/")) {
      files.try_emplace(fmt::format("{}{}", folder_of(path), folder_marker));
    }
  }
  if (!stale.empty()) {
    repairs.push_back(fmt::format("Left out what was already compiled: {}.", some_of(stale)));
  }
}

} // namespace rehearse
