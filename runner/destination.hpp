#pragma once

#include "report/format.hpp"

#include <span>
#include <string>
#include <vector>

namespace rehearse {

// The reports that `--report FORMAT[=FILE]` asks for.
class Destinations {
public:
  // Throws Error for what would only fail after the run: an unknown format, a folder that is not
  // there, or two reports in one place.
  explicit Destinations(std::span<const std::string> requests);

  // The terminal report goes to standard output, as it does unless another report takes that. The
  // caller prints it as the run goes on.
  bool prints_terminal_report() const { return prints_terminal_report_; }

  // Writes the files, and returns the other reports for standard output.
  std::string write(Results results) const;

  bool keeps_any_current() const;
  // Writes only the files of formats that are kept current.
  void write_so_far(Results results) const;

private:
  struct Destination {
    const Format* format;
    // Empty for standard output.
    fs::path file;
  };

  void add(const std::string& request);

  std::vector<Destination> destinations_;
  bool prints_terminal_report_ = false;
};

// "terminal, json, ...".
std::string list_formats();

} // namespace rehearse
