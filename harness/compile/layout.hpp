#pragma once

#include "compile/plan.hpp"

#include <string>

// A program finds its data by paths that start from the folder in which its author ran it, and
// nothing says which that was. So the files go back to where they were handed in, and are copied
// to wherever a path from another likely folder would look for them.
namespace rehearse {

// What repairs have moved or taken away.
struct Origin {
  // As handed in, with archives unpacked.
  Files files;
  // What was taken off the front of the code's paths, with its slash.
  std::string wrapper;
};

struct Layout {
  Files files;
  // The one among them that stands for the top of the plan's files. Empty, or with its slash.
  std::string folder;
};

// For a plan whose commands are chosen. It only adds to the plan's files, as seen from `folder`.
// Nothing if they need no additions.
std::optional<Layout> layout_as_handed_in(const BuildPlan& plan, const Origin& origin,
                                          const Files& overlay);

} // namespace rehearse
