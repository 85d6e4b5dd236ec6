#pragma once

#include "process/spawn.hpp"
#include "support/fd.hpp"

#include <chrono>
#include <cstdint>
#include <optional>

namespace rehearse {

// A process and all that it starts. None of them outlives this object, which must stay on the
// thread that made it.
class Child {
public:
  struct Outcome {
    // As from waitpid.
    int status = 0;
    std::chrono::microseconds cpu_time{0};
    // Of the largest process; 0 if that is not known.
    std::uint64_t peak_memory = 0;
  };

  // Throws StartError.
  Child(const Launch& launch, const Streams& streams);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() { stop(); }

  pid_t pid() const { return pid_; }

  // Readable once the first process has ended. -1 on kernels before 5.3.
  int exit_fd() const { return exit_fd_.get(); }
  bool has_ended() const;

  // Kills whatever still runs, and waits until it is gone.
  const Outcome& stop();

private:
  pid_t pid_ = -1;
  Fd exit_fd_;
  std::optional<Outcome> outcome_;
};

} // namespace rehearse
