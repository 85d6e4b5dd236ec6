#pragma once

#include "support/error.hpp"
#include "support/path.hpp"
#include "support/units.hpp"

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace rehearse {

constexpr std::size_t max_transcript_size = 8 * megabyte;

// what() is "file:line:column: cause; likely fix".
class TranscriptError : public Error {
public:
  using Error::Error;
};

// The text of a YAML file, as UTF-8 in which every line ends in LF. Offsets count its bytes.
class YamlFile {
public:
  // Both throw TranscriptError if the file is too large or is not text.
  static std::shared_ptr<const YamlFile> read(const fs::path& file);
  YamlFile(fs::path file, std::string_view bytes);

  const fs::path& file() const { return file_; }
  std::string_view text() const { return text_; }

  // Counts from 1.
  int line_number(std::size_t offset) const;
  std::size_t line_start(std::size_t offset) const;
  // The offset of the line's newline.
  std::size_t line_end(std::size_t offset) const;
  // Without its newline.
  std::string_view line(std::size_t offset) const;
  // In bytes, from 0.
  std::size_t column(std::size_t offset) const { return offset - line_start(offset); }

  [[noreturn]] void fail(std::size_t offset, std::string_view message) const;

private:
  void check_characters() const;

  fs::path file_;
  std::string text_;
  std::vector<std::size_t> line_starts_;
};

// A spot in a file, kept for errors that show only later.
struct Place {
  std::shared_ptr<const YamlFile> source;
  std::size_t offset = 0;

  [[noreturn]] void fail(std::string_view message) const { source->fail(offset, message); }
};

// For a fault of the file as a whole.
[[noreturn]] void fail_file(const fs::path& file, std::string_view message);

// The start of a user's text in single quotes, as YAML would take it.
std::string in_quotes(std::string_view text);

} // namespace rehearse
