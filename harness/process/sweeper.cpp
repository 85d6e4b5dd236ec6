// Once we are dead, nothing in the process tree tells our programs' descendants from anyone else's.
// So each bears a mark that survives fork, exec, setsid and a cleared environment: a random number
// as its limit on file locks, which Linux passes on and shows, but has not enforced since 2.4.
#include "process/sweeper.hpp"

#include "process/embedded.hpp"
#include "process/procfs.hpp"
#include "process/spawn.hpp"
#include "support/text.hpp"

#include <cerrno>
#include <csignal>
#include <random>
#include <set>

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace rehearse {
namespace {

// 0 while there is no sweeper.
rlim_t sweepers_mark = 0;
pid_t sweepers_id = 0;

rlim_t draw_mark() {
  std::random_device device;
  return std::uniform_int_distribution<rlim_t>(RLIM_INFINITY / 4, RLIM_INFINITY / 2)(device);
}

void set_lock_limit(rlim_t value) {
  const rlimit limit{value, RLIM_INFINITY};
  setrlimit(RLIMIT_LOCKS, &limit);
}

bool bears_mark(pid_t process) {
  const std::string limits = procfs::read(procfs::path_of(process, "limits")).value_or("");
  return contains(limits, " " + std::to_string(sweepers_mark) + " ");
}

// Until no new one turns up, since they may be forking meanwhile.
void kill_the_marked() {
  std::set<pid_t> killed;
  for (bool found = true; found;) {
    found = false;
    for (const pid_t process : procfs::all_processes()) {
      if (bears_mark(process) && kill(process, SIGKILL) == 0) {
        found = killed.insert(process).second || found;
      }
    }
  }
}

[[noreturn]] void become_sweeper(int lifeline, int kept) {
  // What kills our group, or all that have our name or an outer sweeper's mark, must spare it.
  setsid();
  prctl(PR_SET_NAME, "sweeper");
  set_lock_limit(RLIM_INFINITY);
  // Whoever reads our output must not be kept waiting for its end.
  dup2(lifeline, STDIN_FILENO);
  for (int fd = STDOUT_FILENO; fd < kept; ++fd) {
    close(fd);
  }
  close_descriptors_from(kept + 1);
  char unused = 0;
  while (read(STDIN_FILENO, &unused, 1) < 0 && errno == EINTR) {
  }
  kill_the_marked();
  _exit(EXIT_SUCCESS);
}

} // namespace

Sweeper::Sweeper() {
  sweepers_mark = draw_mark();
  const int script = script_library().fd();
  Pipe pipe = make_pipe();
  pid_ = fork();
  if (pid_ == 0) {
    become_sweeper(pipe.read_end.get(), script);
  }
  sweepers_id = pid_;
  lifeline_ = std::move(pipe.write_end);
}

Sweeper::~Sweeper() {
  sweepers_id = 0;
  if (pid_ > 0 && kill(pid_, SIGKILL) == 0) {
    waitpid(pid_, nullptr, 0);
  }
}

void Sweeper::mark_this_process() {
  if (sweepers_mark != 0) {
    set_lock_limit(sweepers_mark);
  }
}

std::string Sweeper::path_of_script() {
  return procfs::path_of(sweepers_id > 0 ? sweepers_id : getpid(),
                         "fd/" + std::to_string(script_library().fd()));
}

} // namespace rehearse
