#pragma once

#include "language/files.hpp"

#include <set>
#include <string>
#include <string_view>

// How a submission's code names files. It is read as text, so a comment can count too.
namespace rehearse {

// What stands between quotes in one file of code, with its escapes as they are written.
Words strings_in(std::string_view source);

// The same for all the code, and each word of a Makefile or a script, which need no quotes.
std::set<std::string> strings_in(const Files& files);

// The whole names by which the code refers to files other than itself.
class Mentions {
public:
  explicit Mentions(const Files& files);

  // Whatever its folder.
  bool has(std::string_view path) const;
  // Whether a string holds such a name with something added, as "level-{n}.py" does for level.py.
  bool has_series_of(std::string_view path) const;

private:
  void read(const std::string& path, const std::string& source);

  std::set<std::string, std::less<>> names_;
  // A Makefile names game.c as game.o, or as game.
  std::set<std::string, std::less<>> stems_;
  std::set<std::string, std::less<>> series_;
};

} // namespace rehearse
