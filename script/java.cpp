#include "java.hpp"

#include "kernel.hpp"
#include "text.hpp"

#include <atomic>

namespace rehearse::script {
namespace {

// How the names of the JVM's own threads start. Linux keeps 15 letters of a name.
constexpr std::array<std::string_view, 27> housekeepers = {"ArchiveWorker",
                                                           "Attach Listener",
                                                           "C1 CompilerThre",
                                                           "C2 CompilerThre",
                                                           "Common-Cleaner",
                                                           "Finalizer\n",
                                                           "G1 ",
                                                           "GC Thread#",
                                                           "JVMCI",
                                                           "Monitor Deflati",
                                                           "Notification Th",
                                                           "Reference Handl",
                                                           "RuntimeWorker#",
                                                           "Service Thread",
                                                           "Shenandoah",
                                                           "Signal Dispatch",
                                                           "StringDedup",
                                                           "Sweeper thread",
                                                           "VM Periodic Tas",
                                                           "VM Thread\n",
                                                           "ZDirector",
                                                           "ZDriver",
                                                           "ZStat",
                                                           "ZUncommitter",
                                                           "ZUnmapper",
                                                           "ZWorker",
                                                           "process reaper"};

enum class JavaThread : std::uint8_t { unknown, program, housekeeper };

constinit thread_local JavaThread java_thread = JavaThread::unknown;
constinit std::atomic<std::uint64_t> thread_starts = 1;
// Listing the threads is slow, and a thread that was alone stays so until it starts another.
constinit thread_local std::uint64_t starts_when_alone = 0;

bool is_housekeeper(pid_t thread) {
  const TaskFile name(thread, "comm");
  return std::any_of(housekeepers.begin(), housekeepers.end(),
                     [&](std::string_view start) { return starts_with(name.text(), start); });
}

// The process's first thread only waits for the one that runs `main`.
bool is_launcher_or_housekeeper(pid_t thread) {
  return thread == own_pid() || is_housekeeper(thread);
}

} // namespace

bool enter_from_java() {
  if (java_thread == JavaThread::unknown) {
    const auto self = static_cast<pid_t>(system_call(SYS_gettid));
    java_thread = is_housekeeper(self) ? JavaThread::housekeeper : JavaThread::program;
  }
  return is_java_program_thread();
}

bool is_java_program_thread() {
  return java_thread == JavaThread::program;
}

void note_java_thread_start() {
  ++thread_starts;
}

bool has_other_java_threads() {
  const std::uint64_t starts = thread_starts;
  if (starts_when_alone != starts && all_other_threads(is_launcher_or_housekeeper)) {
    starts_when_alone = starts;
  }
  return starts_when_alone != starts;
}

} // namespace rehearse::script
