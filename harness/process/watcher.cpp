// Theory of operation.
//
// Once it has read all that we sent, a program waits for input when one of its threads sleeps on
// the terminal and every other thread, in every process, sleeps too. /proc shows one thread at a
// time, so a thread that we have seen asleep may be woken by one that we have yet to look at. We
// therefore take two snapshots. If each thread is in the same call in both, and has not been
// switched in or out between them, then there was a moment at which all slept. After that only a
// timer or our input can wake them, and the timers can be read from the calls' arguments.
#include "process/watcher.hpp"

#include "process/system_call.hpp"
#include "support/units.hpp"

#include <algorithm>
#include <array>
#include <csignal>

namespace rehearse {
namespace {

using State = Observation::State;

// A JVM's own threads. They always have timers, and never print.
bool is_housekeeping(std::string_view name) {
  constexpr std::array<std::string_view, 18> prefixes{
      "VM Periodic Tas", "VM Thread",       "G1 ",
      "GC Thread",       "C1 CompilerThre", "C2 CompilerThre",
      "Sweeper thread",  "Service Thread",  "Monitor Deflati",
      "Common-Cleaner",  "Cleaner-",        "Finalizer",
      "Reference Handl", "Signal Dispatch", "Notification Th",
      "process reaper",  "Attach Listener", "ArchiveWorkerTh"};
  return std::ranges::any_of(prefixes,
                             [name](std::string_view prefix) { return name.starts_with(prefix); });
}

// A JVM that ends while a thread reads first gives that thread 300 ms, which its VM Thread counts
// off in short naps. At other times that one's timer is this near only for a moment.
bool is_shutting_down(const std::optional<Sleep>& of_vm_thread) {
  constexpr std::chrono::milliseconds nap{10};
  return of_vm_thread && of_vm_thread->timer && *of_vm_thread->timer <= nap;
}

bool is_running(const std::optional<std::string>& call) {
  return call && call->starts_with("running");
}

// The kernel does not show what alarm or setitimer has set, but it shows the handler. Runtimes such
// as Go's, which catch every signal, say nothing by that.
bool may_have_alarm(const std::optional<std::string>& stat) {
  const std::uint64_t caught = procfs::parse_stat(stat).value_or(procfs::Stat{}).caught_signals;
  const auto catches = [caught](unsigned number) {
    return (caught >> (number - 1) & 1U) != 0;
  };
  return catches(SIGALRM) && !catches(SIGUSR1);
}

std::uint64_t switches_in(std::string_view status) {
  const auto count = [status](std::string_view key) {
    return parse_integer(procfs::field(status, key)).value_or(0);
  };
  return count("voluntary_ctxt_switches") + count("nonvoluntary_ctxt_switches");
}

} // namespace

Watcher::Watcher(pid_t root, std::size_t supervisors, Terminal& terminal)
    : root_(root), supervisors_(supervisors), terminal_(terminal) {}

Observation Watcher::look() {
  if (!find_innermost_supervisor() ||
      (runner_ && is_running(call_of(runner_->first, runner_->second)))) {
    return {};
  }
  runner_.reset();
  if (const std::optional<pid_t> process = lone_process()) {
    if (const std::optional<Observation> quick = look_at_lone_thread(*process)) {
      return *quick;
    }
  }
  const std::optional<Snapshot> first = take_snapshot();
  if (!first) {
    return {};
  }
  // Between the snapshots, so that what is read from the threads' memory is known to hold still.
  const Observation observation = interpret(*first);
  return take_snapshot() == first ? observation : Observation{};
}

// The outer ones do nothing until it has ended. False while it has yet to be started.
bool Watcher::find_innermost_supervisor() {
  for (; supervisors_ > 1; --supervisors_) {
    const std::vector<pid_t> children = files_.children_of(root_, root_);
    if (children.empty()) {
      return false;
    }
    root_ = children.front();
  }
  return true;
}

// The process that all others are below, but for a supervisor, if there is one such.
std::optional<pid_t> Watcher::lone_process() {
  if (supervisors_ == 0) {
    return root_;
  }
  const std::vector<pid_t> children = files_.children_of(root_, root_);
  return children.size() == 1 ? std::optional(children.front()) : std::nullopt;
}

// Most programs are one thread, which nothing but our input can wake from a read.
std::optional<Observation> Watcher::look_at_lone_thread(pid_t process) {
  const std::optional<std::string> stat = stat_of(process);
  const char state = procfs::state_in(stat);
  if (state == 'R' || state == 'D') {
    return Observation{};
  }
  const std::optional<std::string> call = call_of(process, process);
  if (is_running(call)) {
    return Observation{};
  }
  if (state != 'S' || !call) {
    return std::nullopt;
  }
  const std::optional<Sleep> sleep = decode_sleep(process, *call, terminal_);
  if (!sleep || !sleep->on_terminal || sleep->timer || may_have_alarm(stat) ||
      !files_.has_one_thread(process) || !files_.children_of(process, process).empty()) {
    return std::nullopt;
  }
  // The supervisor may have just gained an orphan, or be ending the run with this one left over.
  if (supervisors_ > 0 && (lone_process() != process || procfs::state_in(stat_of(root_)) != 'S')) {
    return Observation{};
  }
  // A thread or child that has just ended may have woken it from a select.
  return call_of(process, process) == call ? Observation{.state = State::waiting, .reader = process}
                                           : Observation{};
}

std::optional<std::string> Watcher::stat_of(pid_t process) {
  return files_.read(procfs::path_of(process, process, "stat"));
}

std::optional<std::string> Watcher::call_of(pid_t process, pid_t thread) {
  const procfs::AsOwnerOf owner(process);
  return files_.read(procfs::path_of(process, thread, "syscall"));
}

std::optional<Watcher::Snapshot> Watcher::take_snapshot() {
  Snapshot snapshot;
  std::vector<pid_t> processes{root_};
  for (std::size_t next = 0; next < processes.size(); ++next) {
    if (!add_process(processes[next], snapshot, processes)) {
      return std::nullopt;
    }
  }
  return snapshot;
}

bool Watcher::add_process(pid_t process, Snapshot& snapshot, std::vector<pid_t>& children) {
  const auto add = [&](pid_t id) {
    if (!add_thread(process, id, snapshot)) {
      return false;
    }
    const std::vector<pid_t> own = files_.children_of(process, id);
    append(children, own);
    return true;
  };
  std::vector<pid_t> threads = procfs::threads_of(process);
  const auto chores = std::stable_partition(
      threads.begin(), threads.end(), [this](pid_t id) { return !housekeeping_.contains(id); });
  const auto first = static_cast<std::ptrdiff_t>(snapshot.size());
  if (threads.empty() || !std::all_of(threads.begin(), chores, add)) {
    return false;
  }
  // With only the launcher and a main thread that reads, no thread can be held up by the garbage
  // collector, so there is no need to wait until that and the compilers have come to rest.
  const bool only_main_thread =
      !expects_signals_ && chores != threads.end() && chores - threads.begin() <= 2 &&
      std::any_of(snapshot.begin() + first, snapshot.end(),
                  [this](const Thread& thread) { return reads_terminal(thread); });
  return only_main_thread || std::all_of(chores, threads.end(), add);
}

bool Watcher::add_thread(pid_t process, pid_t id, Snapshot& snapshot) {
  // The call first: reading it waits until the thread is off its CPU, and so has been counted.
  const std::optional<std::string> call = call_of(process, id);
  const std::optional<std::string> status = files_.read(procfs::path_of(process, id, "status"));
  if (!status) {
    return false;
  }
  const std::string_view name = procfs::field(*status, "Name");
  const bool housekeeping = is_housekeeping(name);
  if (housekeeping) {
    housekeeping_.insert(id);
  }
  const std::string_view state = procfs::field(*status, "State");
  if (state.starts_with('Z') || state.starts_with('X')) {
    // It is listed so that its death between two snapshots shows.
    snapshot.push_back({.id = id, .housekeeping = true});
    return true;
  }
  snapshot.push_back({id, call.value_or(""), switches_in(*status), housekeeping});
  if (is_running(call) && !housekeeping) {
    runner_ = {process, id};
  }
  return state.starts_with('S') && !is_running(call) &&
         !(name == "VM Thread" && is_shutting_down(decode_sleep(id, call.value_or(""), terminal_)));
}

bool Watcher::reads_terminal(const Thread& thread) const {
  const std::optional<Sleep> sleep = decode_sleep(thread.id, thread.call, terminal_);
  return sleep && sleep->on_terminal;
}

Observation Watcher::interpret(const Snapshot& snapshot) {
  Observation seen{.state = State::asleep};
  std::size_t hidden = 0;
  for (const Thread& thread : snapshot) {
    if (thread.housekeeping) {
      continue;
    }
    seen.sleeps += thread.switches;
    const std::optional<Sleep> sleep = decode_sleep(thread.id, thread.call, terminal_);
    hidden += sleep ? 0 : 1;
    if (sleep && sleep->on_terminal) {
      seen.state = State::waiting;
      seen.reader = thread.id;
    }
    if (sleep && sleep->timer) {
      seen.timer = std::min(*sleep->timer, seen.timer.value_or(*sleep->timer));
    }
  }
  if (hidden > 0 && seen.state != State::waiting) {
    seen.probed = terminal_.has_blocked_reader();
    seen.state = seen.probed ? State::waiting : State::hidden;
  }
  // Any hidden thread but the reader may have a timer.
  if (hidden > (seen.probed ? 1 : 0) && !seen.timer) {
    seen.timer = std::chrono::nanoseconds(0);
  }
  if (seen.reader != 0 && may_have_alarm(stat_of(seen.reader))) {
    seen.timer = std::chrono::nanoseconds(0);
  }
  return seen;
}

} // namespace rehearse
