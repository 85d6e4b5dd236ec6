#include "kernel.hpp"

#include "text.hpp"

#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

// The first versions of these, since the default ones need glibc 2.34.
#if defined(__x86_64__)
#define FIRST_GLIBC "GLIBC_2.2.5"
#elif defined(__aarch64__)
#define FIRST_GLIBC "GLIBC_2.17"
#else
#error "The script is written for x86-64 and aarch64."
#endif
__asm__(".symver dlsym, dlsym@" FIRST_GLIBC);
__asm__(".symver dlvsym, dlvsym@" FIRST_GLIBC);

namespace rehearse::script {
namespace {

constinit Next<long (*)(long, ...)> libc_syscall("syscall");
constinit Next<int (*)(clockid_t, timespec*)> libc_clock_gettime("clock_gettime");

[[gnu::constructor]] void find_kernel_calls() {
  find_now(libc_syscall, libc_clock_gettime);
}

class Path {
public:
  void append(std::string_view text) {
    for (const char letter : text) {
      letters_[size_++] = letter;
    }
  }

  void append(pid_t number) {
    if (number >= 10) {
      append(number / 10);
    }
    letters_[size_++] = static_cast<char>('0' + number % 10);
  }

  const char* c_str() const { return letters_.data(); }

private:
  std::array<char, 64> letters_{};
  std::size_t size_ = 0;
};

std::string_view after_words(std::string_view text, int count) {
  while (count > 0 && !text.empty()) {
    count -= text.front() == ' ' ? 1 : 0;
    text.remove_prefix(1);
  }
  return text;
}

// The version to ask for where dlsym may give an older one that takes other types.
const char* newer_version_of(std::string_view name) {
#if defined(__x86_64__)
  if (name == "pthread_cond_timedwait") {
    return "GLIBC_2.3.2";
  }
  if (name == "timer_settime") {
    return "GLIBC_2.3.3";
  }
#endif
  static_cast<void>(name);
  return nullptr;
}

} // namespace

void* find_next(const char* name) {
  const int saved = errno;
  void* address = dlsym(RTLD_NEXT, name);
  const char* const newer = newer_version_of(name);
  if (newer != nullptr && address == dlvsym(RTLD_NEXT, name, FIRST_GLIBC)) {
    address = dlvsym(RTLD_NEXT, name, newer);
  }
  errno = saved;
  return address;
}

long real_syscall(long number, const std::array<long, 6>& arguments) {
  const auto [first, second, third, fourth, fifth, sixth] = arguments;
  return libc_syscall(number, first, second, third, fourth, fifth, sixth);
}

int real_clock_gettime(clockid_t clock, timespec* time) {
  return libc_clock_gettime(clock, time);
}

Duration real_time(clockid_t clock) {
  timespec time{};
  real_clock_gettime(clock, &time);
  return to_duration(time);
}

pid_t own_pid() {
  return static_cast<pid_t>(system_call(SYS_getpid));
}

bool is_main_thread() {
  return system_call(SYS_gettid) == own_pid();
}

bool has_children() {
  siginfo_t child{};
  const int options = WEXITED | WNOHANG | WNOWAIT | __WALL;
  return system_call(SYS_waitid, P_ALL, 0, &child, options, nullptr) != -ECHILD;
}

bool is_random_device(int fd) {
  constexpr dev_t random = 0x108;
  constexpr dev_t urandom = 0x109;
  struct stat file {};
  return system_call(SYS_fstat, fd, &file) == 0 && S_ISCHR(file.st_mode) &&
         (file.st_rdev == random || file.st_rdev == urandom);
}

bool is_input(int fd) {
  termios modes{};
  return fd == STDIN_FILENO || system_call(SYS_ioctl, fd, TCGETS, &modes) == 0;
}

TaskFile::TaskFile(pid_t task, std::string_view name) {
  Path path;
  path.append("/proc/");
  path.append(task);
  path.append("/task/");
  path.append(task);
  path.append("/");
  path.append(name);
  const long fd = system_call(SYS_openat, AT_FDCWD, path.c_str(), O_RDONLY | O_CLOEXEC);
  if (fd >= 0) {
    size_ = std::max(0L, system_call(SYS_read, fd, bytes_.data(), bytes_.size()));
    system_call(SYS_close, fd);
  }
}

TaskStatus status_of(pid_t task) {
  const TaskFile file(task, "stat");
  std::string_view fields = file.text();
  // The name before this may hold spaces and brackets.
  const std::size_t name_end = fields.rfind(')');
  if (name_end == std::string_view::npos || name_end + 2 >= fields.size()) {
    return {};
  }
  fields.remove_prefix(name_end + 2);
  return {.state = fields.front(),
          .parent = static_cast<pid_t>(leading_number(after_words(fields, 1))),
          .threads = leading_number(after_words(fields, 17))};
}

bool all_other_threads(bool (*test)(pid_t thread)) {
  const long fd = system_call(SYS_openat, AT_FDCWD, "/proc/self/task", O_RDONLY | O_CLOEXEC);
  if (fd < 0) {
    return false;
  }
  const long self = system_call(SYS_gettid);
  alignas(dirent64) std::array<char, 1024> entries{};
  bool holds = true;
  long size = 0;
  while (holds && (size = system_call(SYS_getdents64, fd, entries.data(), entries.size())) > 0) {
    for (long offset = 0; holds && offset < size;) {
      const auto* const entry = reinterpret_cast<const dirent64*>(&entries[offset]);
      const auto thread = static_cast<pid_t>(leading_number(entry->d_name));
      holds = thread == 0 || thread == self || test(thread);
      offset += entry->d_reclen;
    }
  }
  system_call(SYS_close, fd);
  return holds && size == 0;
}

} // namespace rehearse::script
