#pragma once

#include "duration.hpp"
#include "next.hpp"

#include <array>
#include <cerrno>
#include <string_view>

#include <sys/syscall.h>
#include <sys/types.h>

// What the library asks of the kernel for itself. It goes past our own hooks, allocates nothing and
// leaves errno alone, so it is safe in a signal handler.
namespace rehearse::script {

long real_syscall(long number, const std::array<long, 6>& arguments);
int real_clock_gettime(clockid_t clock, timespec* time);

// The result, or the error's number negated.
template <typename... Arguments>
long system_call(long number, Arguments... arguments) {
  const int saved = errno;
  // Only this kind of cast takes both numbers and pointers.
  const long result = real_syscall(number, {(long)arguments...});
  const int error = errno;
  errno = saved;
  return result == -1 ? -error : result;
}

Duration real_time(clockid_t clock);
pid_t own_pid();
bool is_main_thread();
bool has_children();
bool is_random_device(int fd);

// Whether this is the standard input or a terminal.
bool is_input(int fd);

// The start of /proc/TASK/task/TASK/NAME, or nothing if that cannot be read.
class TaskFile {
public:
  TaskFile(pid_t task, std::string_view name);
  std::string_view text() const { return {bytes_.data(), size_}; }

private:
  std::array<char, 512> bytes_{};
  std::size_t size_ = 0;
};

struct TaskStatus {
  char state = '?';
  pid_t parent = 0;
  std::uint64_t threads = 0;

  bool is_running() const { return state == 'R' || state == 'D'; }
};

TaskStatus status_of(pid_t task);

// Whether the test holds for all of this process's threads but the caller. False if they cannot be
// listed.
bool all_other_threads(bool (*test)(pid_t thread));

} // namespace rehearse::script
