#pragma once

#include "match/mismatch.hpp"
#include "transcript/template.hpp"
#include "transcript/tolerance.hpp"

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

namespace rehearse {

struct Rules;

// Compares output with expected text. One object serves one thread. All its functions throw Error
// for a template that holds a reference or cannot be compiled.
class Matcher {
public:
  // With no tolerance, bytes are compared. If `only` has patterns, other lines are left out.
  // `piped`: the program ran on pipes, where what follows a prompt shares its line.
  explicit Matcher(std::optional<Tolerance> tolerance, std::vector<Template> only = {},
                   bool piped = false);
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
  // How many of its lines the output has to match. {{...}} lines do not count.
  std::size_t count_compared(const Template& expected, bool has_prompt);

  // The lines of an output and of the reference's, tidied and mended. `only` does not apply.
  Words printed_lines(std::string_view output);
  Words expected_lines(std::string_view output);

  // The output with its reworded lines in the reference's words, and without its extra ones.
  std::string mended(std::string_view output);

private:
  // Parts of the tolerance that are left out: rules by their place in `accept`, and then the words
  // of `ignore`.
  using Dropped = std::set<std::size_t>;

  const std::shared_ptr<const Rules>& shared_rules_without(const Dropped& dropped);
  const Rules& rules_without(const Dropped& dropped) { return *shared_rules_without(dropped); }
  std::optional<Captures> match_anew(const Template& expected, std::string_view output,
                                     bool has_prompt);
  std::optional<Tolerance> tolerance_;
  std::vector<Template> only_;
  bool piped_;
  std::map<Dropped, std::shared_ptr<const Rules>> rules_;
  std::shared_ptr<const Rules> exact_rules_;
};

} // namespace rehearse
