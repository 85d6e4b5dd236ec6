#pragma once

#include <string_view>
#include <utility>

namespace rehearse {

// Owns a file descriptor.
class Fd {
public:
  Fd() = default;
  explicit Fd(int number) : number_(number) {}
  Fd(Fd&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Fd& operator=(Fd&& other) noexcept;
  ~Fd() { close(); }

  int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }
  void close();

private:
  int number_ = -1;
};

struct Pipe {
  Fd read_end;
  Fd write_end;
};

// Both ends are closed on exec.
Pipe make_pipe();

void set_nonblocking(int fd);

// Returns false, with errno set, if not all could be written.
bool write_all(int fd, std::string_view bytes);

} // namespace rehearse
