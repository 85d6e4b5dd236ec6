#pragma once

#include "match/comparison.hpp"

namespace rehearse {

// A text in which parts are looked for, under rules that must outlive it. `only` does not apply.
class Haystack {
public:
  Haystack(const Rules& rules, std::string_view text);

  struct Find {
    // Where to go on from.
    std::size_t end = 0;
    // In the text as it was given.
    Span place;
    Captures captures;
  };
  // The first match at `from` or later. Throws Error as Pattern does.
  std::optional<Find> find(const Template& part, std::size_t from = 0) const;

  Mismatch missing(const Template& part) const;
  Mismatch unwanted(const Find& find) const;

private:
  Template tidied(const Template& part) const;

  const Rules& rules_;
  Document document_;
  MappedText joined_;
};

} // namespace rehearse
