#include "process/channel.hpp"

#include "process/interrupt.hpp"

#include <array>
#include <cerrno>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace rehearse {
namespace {

Pipe make_output_pipe() {
  Pipe pipe = make_pipe();
  set_nonblocking(pipe.read_end.get());
  return pipe;
}

struct Drained {
  std::size_t total = 0;
  std::size_t last_read = 0;
};

// `pipe` is closed at its end, since poll would report that for ever.
Drained drain(int fd, Fd& pipe, std::string& text, std::size_t limit) {
  std::array<char, 16384> buffer;
  Drained drained;
  while (fd >= 0 && drained.total <= limit) {
    const ssize_t count = read(fd, buffer.data(), buffer.size());
    if (count > 0) {
      drained.last_read = static_cast<std::size_t>(count);
      drained.total += drained.last_read;
      text.append(buffer.data(), drained.last_read);
    } else if (count == 0) {
      pipe.close();
      break;
    } else if (errno != EINTR) {
      break;
    }
  }
  return drained;
}

} // namespace

Channel::Channel(const Launch& launch) {
  if (launch.piped_input) {
    input_ = make_pipe();
    set_nonblocking(input_.write_end.get());
    output_ = make_output_pipe();
  } else {
    terminal_.emplace(launch.care == Care::thorough || launch.care == Care::live, launch.display);
  }
  if (launch.stderr_mode == StderrMode::ignore) {
    stderr_ = make_output_pipe();
  }
  if (terminal_ && stderr_.write_end) {
    // Each read now gives what one write has put in.
    fcntl(stderr_.write_end.get(), F_SETFL, O_DIRECT);
  }
}

Streams Channel::child_streams() const {
  const int output = terminal_ ? terminal_->slave() : output_.write_end.get();
  return {.input = terminal_ ? terminal_->slave() : input_.read_end.get(),
          .output = output,
          .error = stderr_.write_end ? stderr_.write_end.get() : output};
}

void Channel::close_child_ends() {
  input_.read_end.close();
  output_.write_end.close();
  stderr_.write_end.close();
}

int Channel::input_fd() const {
  return terminal_ ? terminal_->master() : input_.write_end.get();
}

int Channel::output_fd() const {
  return terminal_ ? terminal_->master() : output_.read_end.get();
}

void Channel::send(std::string_view bytes) {
  unsent_ += bytes;
  flush();
}

void Channel::flush() {
  while (sent_ < unsent_.size()) {
    const ssize_t count = write(input_fd(), unsent_.data() + sent_, unsent_.size() - sent_);
    if (count < 0 && (errno == EAGAIN || errno == EINTR)) {
      return;
    }
    // Any other error means that the program has closed its input, as it may.
    sent_ = count < 0 ? unsent_.size() : sent_ + static_cast<std::size_t>(count);
  }
  unsent_.clear();
  sent_ = 0;
  if (input_is_whole_) {
    input_.write_end.close();
  }
}

void Channel::send_and_close(std::string_view bytes) {
  input_is_whole_ = true;
  send(bytes);
}

bool Channel::has_unread_input() const {
  return !unsent_.empty() || (terminal_ && terminal_->has_unread_input());
}

std::size_t Channel::read_output(std::string& text, std::size_t limit) {
  return drain(output_fd(), output_.read_end, text, limit).total;
}

std::size_t Channel::read_ignored_stderr(std::string& text, std::size_t limit) {
  const Drained drained = drain(stderr_.read_end.get(), stderr_.read_end, text, limit);
  last_stderr_write_ = drained.total > 0 ? drained.last_read : last_stderr_write_;
  return drained.total;
}

Channel::Events Channel::wait(int exit_fd, std::chrono::nanoseconds timeout) {
  std::array<pollfd, 5> entries{{{.fd = exit_fd, .events = POLLIN},
                                 {.fd = output_fd(), .events = POLLIN},
                                 {.fd = stderr_.read_end.get(), .events = POLLIN},
                                 {.fd = unsent_.empty() ? -1 : input_fd(), .events = POLLOUT},
                                 {.fd = interrupt_fd(), .events = POLLIN}}};
  const auto seconds = std::chrono::floor<std::chrono::seconds>(timeout);
  const timespec time{seconds.count(), (timeout - seconds).count()};
  ppoll(entries.data(), entries.size(), &time, nullptr);
  return {.output = entries[1].revents != 0 || entries[2].revents != 0,
          .exit = entries[0].revents != 0};
}

} // namespace rehearse
