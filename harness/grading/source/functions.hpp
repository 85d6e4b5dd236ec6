#pragma once

#include <set>
#include <string>
#include <string_view>

namespace rehearse {

// What C or C++ source gives to the linker and asks of it, as far as its text shows.
struct Functions {
  // As they are written, such as "Maze::draw". Not those that are static, or inside a class.
  std::set<std::string> defined;
  // Those with a prototype, without their class or namespace.
  std::set<std::string> declared;

  void add(const Functions& other);

  // Whether both define one function, so that they could not be linked into one program.
  bool clash_with(const Functions& other) const;

  // Those that are declared and not defined.
  std::set<std::string> lacking() const;
  bool define_any_of(const std::set<std::string>& declared_names) const;
};

Functions functions_in(std::string_view source);

} // namespace rehearse
