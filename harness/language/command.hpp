#pragma once

#include "support/path.hpp"
#include "support/text.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

namespace rehearse {

// A `program` or a `player`, as written.
struct Command {
  Words words;
  // The folder of the file that names it, as an absolute path.
  fs::path directory;
};

// Words that start from the directory `to`, or from any if it is empty, what `words` start from
// `from`. The paths of files are rewritten, and so is a search path for code.
Words relocated(Words words, const fs::path& from, const fs::path& to);

// The permissions of the file that a word names, or nothing if it names none.
using FindFile = std::function<std::optional<fs::perms>(const std::string& word)>;

// Words that start from any directory the program that `words` start from `from`. Only the paths of
// code are rewritten, so it takes its data from where it runs.
Words started_from_anywhere(Words words, const fs::path& from, const FindFile& find);

// Whether a word names an interpreter or the like.
bool is_launcher(std::string_view word);

// How many words of a command are the program, and not its arguments. An interpreter's program
// takes in its options and its script.
std::size_t program_length(std::span<const std::string> words);

// Gives a launcher the options that keep its program within so many bytes. The command's own come
// later, and so win.
Words fit_to_memory(Words command, std::uint64_t limit);

// `own` if the suite has chosen one.
enum class Locale { usual, own };

// Gives a launcher the options for the usual locale. One in the line of an `sh -c` also gets those
// for memory, since fit_to_memory cannot see it.
Words fit_launchers(Words command, std::uint64_t memory_limit, Locale locale);

} // namespace rehearse
