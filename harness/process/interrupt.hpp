#pragma once

#include <exception>

namespace rehearse {

// Thrown out of every run once we have been told to stop, so that unwinding kills the children.
class Interrupted : public std::exception {
public:
  const char* what() const noexcept override { return "interrupted"; }
};

// From now on SIGINT, SIGTERM, SIGHUP and SIGQUIT are noted and do not kill us. One that is
// ignored, as under nohup, stays so. If we then go on computing, or are stuck, we die of it anyway.
void catch_interrupts();

// Readable for ever once one has come.
int interrupt_fd();

bool interrupted();
void throw_if_interrupted();

// For a command in which Ctrl-C ends only the playing. Other signals stay noted.
void forget_ctrl_c();

// Dies of the signal that was noted, so that a calling shell stops too.
[[noreturn]] void die_of_interrupt();

} // namespace rehearse
