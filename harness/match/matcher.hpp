#pragma once

#include "match/mismatch.hpp"
#include "transcript/template.hpp"
#include "transcript/tolerance.hpp"

#include <array>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace rehearse {

// Compares output with expected text. One object serves one thread. All its functions throw Error
// for a template that holds a reference or cannot be compiled.
class Matcher {
public:
  // With no tolerance, bytes are compared. If `only` has patterns, other lines are left out.
  explicit Matcher(std::optional<Tolerance> tolerance, std::vector<Template> only = {});
  Matcher(Matcher&&) noexcept;
  ~Matcher();

  // The whole output must match. `has_prompt`: the program should be waiting, so an unfinished
  // last line is a prompt.
  std::optional<Captures> match(const Template& expected, std::string_view output, bool has_prompt);

  // Where an output that does not match goes wrong.
  Mismatch explain(const Template& expected, std::string_view output, bool has_prompt);

  // The captures of the last match of `part` within any line. `only` does not apply.
  std::optional<Captures> find_last(const Template& part, std::string_view output);

  // Whether `only` leaves anything of this text to compare.
  bool selects_any_line(const Template& expected);

private:
  // Tolerance can hide what a pattern needs, so we try with all of it, then with only what is
  // always ignored, then with none. That way more tolerance never fails more programs.
  enum class Level { full, basic, exact };
  class Rules;

  Rules& rules(Level level);

  std::optional<Tolerance> tolerance_;
  std::vector<Template> only_;
  std::array<std::unique_ptr<Rules>, 3> rules_;
};

} // namespace rehearse
