#include "grading/intake/repair.hpp"

#include "grading/intake/encoding.hpp"
#include "grading/source/language.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

namespace rehearse {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

bool needs_utf8(std::string_view path, const std::string& text) {
  static const RE2 declaration(R"(^(?:.*\n)?[ \t]*#.*coding[:=][ \t]*([-\w.]+))", RE2::Latin1);
  std::string declared;
  if (language_of(path) == Language::python) {
    return !RE2::PartialMatch(text, declaration, &declared) ||
           ascii_lower(declared).starts_with("utf");
  }
  return language_of(path) == Language::java;
}

void repair_encoding(const std::string& path, std::string& text, Repairs& repairs) {
  if (text.starts_with(byte_order_mark)) {
    text.erase(0, byte_order_mark.size());
    repairs.push_back(fmt::format("Removed the byte-order mark from {}.", path));
  } else if (contains(head(text, 4), {"\0", 1}) || text.starts_with("\xFF\xFE") ||
             text.starts_with("\xFE\xFF")) {
    try {
      text = decode_text_file(text);
      repairs.push_back(fmt::format("Converted {} from UTF-16.", path));
    } catch (const Error&) {
      // It is not text at all, as the compiler will say.
      return;
    }
  }
  if (needs_utf8(path, text) && !is_valid_utf8(text)) {
    text = stray_bytes_to_utf8(text);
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

// Whether the code names the folder: in a path, as a Java package or as a Python package.
bool code_needs(const Files& files, const std::string& wrapper) {
  const std::string name = wrapper.substr(0, wrapper.size() - 1);
  const std::string quoted = RE2::QuoteMeta(name);
  const RE2 path_or_package(fmt::format(R"((?m)["']{0}/|^\s*package\s+{0}\b)", quoted));
  const RE2 python_import(fmt::format(R"((?m)^\s*(from\s+\.|(from|import)\s+{}\b))", quoted));
  const bool has_such_module = files.contains(wrapper + name + ".py");
  return std::ranges::any_of(files, [&](const auto& file) {
    const std::string& text = file.second.contents;
    // Further down, a package of that name is another folder: a1/src/a1/Game.java.
    if (!is_code(file.first) || contains(file.first, "/" + wrapper)) {
      return false;
    }
    return RE2::PartialMatch(text, path_or_package) ||
           (language_of(file.first) == Language::python && !has_such_module &&
            folder_of(file.first) == wrapper && RE2::PartialMatch(text, python_import));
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

bool is_native_build(const std::string& path, std::string_view contents) {
  const std::string extension = extension_of(path);
  // A library may well have come without its source.
  if (is_shared_library(path)) {
    return false;
  }
  return extension == ".o" || extension == ".exe" || extension == ".gch" || is_elf(contents) ||
         contents.starts_with("\xCF\xFA\xED\xFE");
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

void remove_wrappers(Files& files, std::string_view needed, Repairs& repairs) {
  std::string removed;
  while (const std::optional<std::string> wrapper = wrapper_of(files)) {
    if (contains(needed, *wrapper) || code_needs(files, *wrapper)) {
      break;
    }
    move_up(files, *wrapper);
    removed += *wrapper;
  }
  if (!removed.empty()) {
    repairs.push_back(fmt::format("Moved the files up out of {}.", removed));
  }
}

void remove_stale_builds(Files& files, Repairs& repairs) {
  const auto has = [&](Language language) {
    return std::ranges::any_of(
        files, [&](const auto& file) { return language_of(file.first) == language; });
  };
  const bool has_java = has(Language::java);
  const bool has_native = has(Language::c) || has(Language::cpp);
  std::vector<std::string> stale;
  for (const auto& [path, file] : files) {
    if ((has_java && extension_of(path) == ".class") ||
        (has_native && is_native_build(path, file.contents))) {
      stale.push_back(path);
    }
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
