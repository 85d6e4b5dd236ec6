#include "process/interrupt.hpp"

#include <atomic>
#include <cerrno>
#include <csignal>

#include <sys/eventfd.h>
#include <unistd.h>

namespace rehearse {
namespace {

std::atomic<int> noted_signal{0};
std::atomic<int> event_fd{-1};

void note(int number) {
  const int saved = errno;
  noted_signal = number;
  eventfd_write(event_fd, 1);
  errno = saved;
}

} // namespace

void catch_interrupts() {
  if (event_fd < 0) {
    event_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
  }
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    if (signal(number, note) == SIG_IGN) {
      signal(number, SIG_IGN);
    }
  }
}

int interrupt_fd() {
  return event_fd;
}

bool interrupted() {
  return noted_signal != 0;
}

void throw_if_interrupted() {
  if (interrupted()) {
    throw Interrupted();
  }
}

void forget_ctrl_c() {
  if (int noted = SIGINT; noted_signal.compare_exchange_strong(noted, 0)) {
    eventfd_t count = 0;
    eventfd_read(event_fd, &count);
  }
}

void die_of_interrupt() {
  const int number = noted_signal;
  signal(number, SIG_DFL);
  raise(number);
  constexpr int shell_signal_base = 128;
  _exit(shell_signal_base + number);
}

} // namespace rehearse
