#include "report/names.hpp"

#include <fmt/core.h>

namespace rehearse {

std::string unique_name(const std::string& name, std::set<std::string>& taken) {
  std::string unique = name;
  for (std::size_t copy = 2; !taken.insert(unique).second; ++copy) {
    unique = fmt::format("{} ({})", name, copy);
  }
  return unique;
}

std::string hidden_name(std::size_t number) {
  return fmt::format("Hidden case {}", number);
}

} // namespace rehearse
