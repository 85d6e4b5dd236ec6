#pragma once

#include "support/file.hpp"
#include "support/list.hpp"

#include <memory>
#include <string_view>

// Programs written on Windows run `cls`, `pause` and the like. Those only dress the window, so each
// has a stand-in that does nothing. Without it, the shell's complaint would be wrong output.
namespace rehearse {

// Where a sandbox has them, and the arguments with which bubblewrap puts them there.
constexpr std::string_view stand_ins_inside = "/rehearse-commands";
Words stand_in_arguments();

// A folder of them on the host, for runs that have no sandbox. Throws Error.
std::unique_ptr<TemporaryDirectory> make_stand_ins();

} // namespace rehearse
