#pragma once

#include "match/matcher.hpp"
#include "transcript/play_settings.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace rehearse {

// Colours the lines that a suite asks for. It only ever adds colour sequences.
class Painter {
public:
  explicit Painter(std::vector<PlaySettings::Paint> paints) : paints_(std::move(paints)) {}

  // What can be shown now. An unfinished line is held back, since it may yet be one to paint.
  std::string add(std::string_view output);
  std::string flush();

private:
  std::string paint(std::string_view line);

  std::vector<PlaySettings::Paint> paints_;
  Matcher matcher_{Tolerance{}};
  std::string unfinished_;
};

} // namespace rehearse
