#pragma once

#include "process/procfs.hpp"
#include "process/terminal.hpp"

#include <chrono>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <sys/types.h>

namespace rehearse {

// What a program was doing at one moment.
struct Observation {
  enum class State {
    // Some thread runs.
    busy,
    // All threads sleep, and none on the terminal.
    asleep,
    // All threads sleep, and we may not see on what.
    hidden,
    // All threads sleep, and one on the terminal.
    waiting,
  };
  State state = State::busy;
  // When waiting: the nearest time-out of any thread.
  std::optional<std::chrono::nanoseconds> timer;
  // When waiting: known from the terminal, and not from /proc.
  bool probed = false;
  // When waiting: the thread that does, if /proc shows it.
  pid_t reader = 0;
  // When asleep: how often its threads have gone to sleep so far.
  std::uint64_t sleeps = 0;
};

// Asks the kernel what a process and all below it are doing.
class Watcher {
public:
  // `supervisors`: how many generations, from the root down, only start the program and wait for
  // it.
  Watcher(pid_t root, std::size_t supervisors, Terminal& terminal);

  // Meaningful only while the terminal has no unread input.
  Observation look();

  // A JVM's own threads deal with a signal, so from now on they have to be at rest too.
  void expect_signals() { expects_signals_ = true; }

private:
  struct Thread {
    pid_t id = 0;
    // Empty if we may not read it.
    std::string call;
    std::uint64_t switches = 0;
    bool housekeeping = false;

    bool operator==(const Thread&) const = default;
  };
  using Snapshot = std::vector<Thread>;

  bool find_innermost_supervisor();
  std::optional<pid_t> lone_process();
  std::optional<Observation> look_at_lone_thread(pid_t process);
  std::optional<std::string> stat_of(pid_t process);
  std::optional<std::string> call_of(pid_t process, pid_t thread);

  // These give up, with nothing or false, at the first thread that runs.
  std::optional<Snapshot> take_snapshot();
  bool add_process(pid_t process, Snapshot& snapshot, std::vector<pid_t>& children);
  bool add_thread(pid_t process, pid_t id, Snapshot& snapshot);

  bool reads_terminal(const Thread& thread) const;
  Observation interpret(const Snapshot& snapshot);

  pid_t root_;
  std::size_t supervisors_;
  Terminal& terminal_;
  procfs::OpenFiles files_;
  // The process and thread that kept the last snapshot from being taken, if one did.
  std::optional<std::pair<pid_t, pid_t>> runner_;
  std::set<pid_t> housekeeping_;
  bool expects_signals_ = false;
};

} // namespace rehearse
