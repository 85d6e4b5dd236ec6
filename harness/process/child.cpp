// Nothing escapes, even by setsid and a double fork, because orphans go to the nearest ancestor
// that is a subreaper. While a run lasts that is its first process; once that has ended, it is our
// main thread. So any child of that thread that we did not start is a stray from a finished run.
#include "process/child.hpp"

#include "process/procfs.hpp"

#include <cerrno>
#include <csignal>
#include <mutex>
#include <set>
#include <shared_mutex>

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace rehearse {
namespace {

int reap(pid_t pid, rusage* usage) {
  int status = 0;
  while (wait4(pid, &status, __WALL, usage) < 0 && errno == EINTR) {
  }
  return status;
}

class Family {
public:
  static Family& instance() {
    static Family family;
    return family;
  }

  pid_t start(const Launch& launch, const Streams& streams) {
    const std::shared_lock no_sweep(sweeping_);
    const pid_t pid = spawn(launch, streams);
    const std::scoped_lock lock(listing_);
    known_.insert(pid);
    return pid;
  }

  void forget(pid_t pid) {
    const std::scoped_lock lock(listing_);
    known_.erase(known_.find(pid));
  }

  void kill_strays() {
    if (strays().empty()) {
      return;
    }
    const std::unique_lock no_start(sweeping_);
    // Each round's children become ours for the next.
    for (std::vector<pid_t> round = strays(); !round.empty(); round = strays()) {
      for (const pid_t stray : round) {
        kill_with_group(stray);
      }
      for (const pid_t stray : round) {
        reap(stray, nullptr);
      }
    }
  }

private:
  Family() {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    // An inherited SIG_IGN would make the kernel discard exit statuses.
    signal(SIGCHLD, SIG_DFL);
    // A write to a program that has closed its input must fail, and not kill us.
    signal(SIGPIPE, SIG_IGN);
    // A shell that runs us with exec leaves us its children.
    for (const pid_t inherited : procfs::children_of(getpid(), getpid())) {
      known_.insert(inherited);
    }
  }

  static void kill_with_group(pid_t stray) {
    const pid_t group = getpgid(stray);
    if (group > 1 && group != getpgrp()) {
      kill(-group, SIGKILL);
    }
    kill(stray, SIGKILL);
  }

  std::vector<pid_t> strays() {
    std::vector<pid_t> children = procfs::children_of(getpid(), getpid());
    const std::scoped_lock lock(listing_);
    // No run's process can be in our session.
    std::erase_if(children, [this](pid_t child) {
      const pid_t session = getsid(child);
      return known_.contains(child) || session < 0 || session == getsid(0);
    });
    return children;
  }

  std::shared_mutex sweeping_;
  std::mutex listing_;
  std::multiset<pid_t> known_;
};

std::chrono::microseconds microseconds_in(const timeval& time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

// A child's peak starts at ours, since it shared our memory before exec.
std::uint64_t peak_memory(const rusage& usage) {
  rusage own{};
  getrusage(RUSAGE_SELF, &own);
  return usage.ru_maxrss > own.ru_maxrss ? usage.ru_maxrss * kilobyte : 0;
}

} // namespace

Child::Child(const Launch& launch, const Streams& streams)
    : pid_(Family::instance().start(launch, streams)),
      exit_fd_(static_cast<int>(syscall(SYS_pidfd_open, pid_, 0))) {}

bool Child::has_ended() const {
  siginfo_t info{};
  // WNOWAIT keeps the id from being reused before stop() has killed its group.
  return outcome_ ||
         (waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid == pid_);
}

const Child::Outcome& Child::stop() {
  if (!outcome_) {
    kill(-pid_, SIGKILL);
    rusage usage{};
    const int status = reap(pid_, &usage);
    outcome_ = {.status = status,
                .cpu_time = microseconds_in(usage.ru_utime) + microseconds_in(usage.ru_stime),
                .peak_memory = peak_memory(usage)};
    Family::instance().forget(pid_);
    Family::instance().kill_strays();
  }
  return *outcome_;
}

} // namespace rehearse
