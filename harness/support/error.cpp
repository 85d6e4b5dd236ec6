#include "support/error.hpp"

#include <cerrno>
#include <system_error>

namespace rehearse {

void throw_errno(std::string_view what) {
  const std::string reason = describe_errno(errno);
  throw Error(std::string(what) + ": " + reason);
}

std::string describe_errno(int number) {
  return std::generic_category().message(number);
}

} // namespace rehearse
