#pragma once

#include "support/fd.hpp"

#include <string>

#include <sys/types.h>

namespace rehearse {

// A process that waits for us to die with no chance to clean up, as of SIGKILL, and then kills all
// that our programs have left. Make one before any thread or program is started.
class Sweeper {
public:
  Sweeper();
  Sweeper(const Sweeper&) = delete;
  Sweeper& operator=(const Sweeper&) = delete;
  // We have cleaned up by now, so it is dismissed.
  ~Sweeper();

  // Lets the sweeper know the calling process, and all that it starts. Safe after vfork.
  static void mark_this_process();

  // Where programs outside a sandbox find the library that scripts them. The sweeper holds it open,
  // because our own descriptors are closed to others once we have acted as another user.
  static std::string path_of_script();

private:
  Fd lifeline_;
  pid_t pid_ = -1;
};

} // namespace rehearse
