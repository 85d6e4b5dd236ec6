// Reading, and the ways to look for input without waiting for it. A program that does so gives the
// typist time by sleeping, so its sleeps have to be real.
#include "chance.hpp"
#include "clock.hpp"
#include "family.hpp"
#include "kernel.hpp"
#include "settings.hpp"

#include <cstdarg>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace rehearse::script {
namespace {

// Java's buffers ask what else has come just after each read, which is no sign of polling.
constexpr int questions_after_read = 2;

constinit thread_local int free_questions = 0;

void after_read(int fd, void* bytes, ssize_t count) {
  if (count > 0 && settings.seed && is_random_device(fd)) {
    draw_bytes(bytes, count);
  } else if (count < 0 && errno == EAGAIN && settings.changes_time() && is_input(fd)) {
    forbid_skipping();
  } else if (count >= 0 && fd == STDIN_FILENO && settings.runtime == Runtime::java) {
    free_questions = questions_after_read;
  }
}

void after_asking_for_count(int fd) {
  if (fd == STDIN_FILENO && free_questions > 0) {
    --free_questions;
  } else if (is_input(fd)) {
    forbid_skipping();
  }
}

void note_flags(int fd, int command, long flags) {
  if (command == F_SETFL && (flags & (O_NONBLOCK | O_ASYNC)) != 0 && settings.changes_time() &&
      settings.runtime != Runtime::node && is_input(fd)) {
    forbid_skipping();
  }
}

} // namespace

HOOK(ssize_t, read, int fd, void* bytes, size_t size) {
  const ssize_t count = next_read(fd, bytes, size);
  after_read(fd, bytes, count);
  return count;
}

HOOK_AS("__read_chk", ssize_t, checked_read, int fd, void* bytes, size_t size, size_t room) {
  const ssize_t count = next_checked_read(fd, bytes, size, room);
  after_read(fd, bytes, count);
  return count;
}

HOOK(int, ioctl, int fd, unsigned long request, ...) {
  va_list rest;
  va_start(rest, request);
  void* const argument = va_arg(rest, void*);
  va_end(rest);
  const int result = next_ioctl(fd, request, argument);
  // Node never blocks on its input, and says what it waits for in its own way.
  if (result != 0 || !settings.changes_time() || settings.runtime == Runtime::node) {
    return result;
  }
  if (request == FIONREAD) {
    after_asking_for_count(fd);
  } else if (request == FIONBIO && *static_cast<int*>(argument) != 0 && is_input(fd)) {
    forbid_skipping();
  }
  return result;
}

HOOK(int, fcntl, int fd, int command, ...) {
  va_list rest;
  va_start(rest, command);
  const long argument = va_arg(rest, long);
  va_end(rest);
  note_flags(fd, command, argument);
  return next_fcntl(fd, command, argument);
}

HOOK(int, fcntl64, int fd, int command, ...) {
  va_list rest;
  va_start(rest, command);
  const long argument = va_arg(rest, long);
  va_end(rest);
  note_flags(fd, command, argument);
  return next_fcntl64(fd, command, argument);
}

HOOK(int, tcsetattr, int fd, int when, const termios* modes) {
  const int result = next_tcsetattr(fd, when, modes);
  if (result == 0 && settings.changes_time() && (modes->c_lflag & ICANON) == 0 &&
      modes->c_cc[VMIN] == 0) {
    forbid_skipping();
    if (modes->c_cc[VTIME] != 0) {
      note_timer(modes->c_cc[VTIME] * 100ms);
    }
  }
  return result;
}

[[gnu::constructor]] static void find_input() {
  find_now(next_read, next_checked_read, next_ioctl, next_fcntl, next_fcntl64, next_tcsetattr);
}

} // namespace rehearse::script
