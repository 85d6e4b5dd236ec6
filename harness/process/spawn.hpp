#pragma once

#include "process/launch.hpp"

#include <sys/resource.h>
#include <sys/types.h>

namespace rehearse {

// What the child gets as descriptors 0, 1 and 2. If `input` is a terminal, it also becomes the
// child's controlling terminal.
struct Streams {
  int input = -1;
  int output = -1;
  int error = -1;
};

// Safe after vfork.
void close_descriptors_from(int first);

// A run keeps some forty files open, so the usual limit of 1,024 is too low for a large machine's
// jobs. Raises ours as far as it goes, and returns the one that we started with, which programs
// get.
rlimit allow_many_open_files();

// As seen from the launch's directory. Throws StartError.
fs::path find_executable(const Launch& launch);

// Starts the command in a session of its own, with default signals and no other descriptors than
// the launch names. It is killed if the calling thread ends. Throws StartError. Use Child, which
// also cleans up.
pid_t spawn(const Launch& launch, const Streams& streams);

} // namespace rehearse
