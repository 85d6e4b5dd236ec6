#include "process/terminal.hpp"

#include "support/error.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/sysmacros.h>
#include <termios.h>
#include <unistd.h>

namespace rehearse {
namespace {

constexpr char end_of_input = '\x04';

termios settings_of(int fd) {
  termios settings{};
  tcgetattr(fd, &settings);
  return settings;
}

bool is_control(char byte) {
  return (static_cast<unsigned char>(byte) < ' ' && byte != '\n' && byte != '\t') || byte == '\x7F';
}

// In line mode the terminal acts on control characters, and cuts a line at 4,095 bytes.
std::string protect_line(std::string_view text, const termios& settings) {
  constexpr std::size_t piece_size = 4000;
  const bool can_escape = (settings.c_lflag & IEXTEN) != 0;
  std::string bytes;
  std::size_t in_piece = 0;
  for (const char byte : text) {
    if (in_piece == piece_size) {
      // After some text this hands it over, and is no end of input.
      bytes += end_of_input;
      in_piece = 0;
    }
    if (is_control(byte) && can_escape) {
      bytes += static_cast<char>(settings.c_cc[VLNEXT]);
    }
    bytes += byte;
    in_piece = byte == '\n' ? 0 : in_piece + 1;
  }
  return bytes;
}

// It takes over Ctrl-V.
bool is_readline(const termios& settings) {
  return settings.c_cc[VLNEXT] == _POSIX_VDISABLE;
}

// The kernel will print just this line and a newline, and has room for it.
bool echoes_plainly(const Typed& typed, const termios& settings) {
  constexpr std::size_t longest = 1000;
  const std::string& line = typed.bytes;
  return (settings.c_lflag & ICANON) != 0 && (settings.c_oflag & OPOST) == 0 &&
         typed.kind == InputKind::line && line.size() <= longest &&
         line.find('\n') == std::string::npos && std::ranges::none_of(line, is_control);
}

} // namespace

Terminal::Terminal(bool starts_echoing, const std::optional<Display>& display)
    : master_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK)), is_plain_(!display),
      starts_echoing_(starts_echoing || display), muted_(!starts_echoing_) {
  if (!master_ || unlockpt(master_.get()) != 0) {
    throw_errno("cannot open a pseudo-terminal");
  }
  slave_ = open_slave(O_RDWR);
  struct stat file {};
  if (!slave_ || fstat(slave_.get(), &file) != 0) {
    throw_errno("cannot open a pseudo-terminal");
  }
  device_ = file.st_rdev;
  file_system_ = file.st_dev;

  termios settings = settings_of(slave_.get());
  settings.c_iflag = ICRNL | IUTF8;
  settings.c_oflag = display ? OPOST | ONLCR : 0;
  settings.c_lflag = ICANON | IEXTEN | ISIG | (starts_echoing_ ? ECHO : 0);
  settings.c_lflag |= display ? ECHOE | ECHOK | ECHOKE | ECHOCTL : 0;
  const auto [columns, rows] = display ? display->size : TerminalSize{};
  const winsize size{.ws_row = static_cast<unsigned short>(rows),
                     .ws_col = static_cast<unsigned short>(columns)};
  if (tcsetattr(slave_.get(), TCSANOW, &settings) != 0 ||
      ioctl(master_.get(), TIOCSWINSZ, &size) != 0) {
    throw_errno("cannot set up a pseudo-terminal");
  }
}

Fd Terminal::open_slave(int flags) const {
  flags |= O_NOCTTY | O_CLOEXEC;
  if (Fd peer(ioctl(master_.get(), TIOCGPTPEER, flags)); peer) {
    return peer;
  }
  std::array<char, 64> name{};
  return ptsname_r(master_.get(), name.data(), name.size()) == 0 ? Fd(open(name.data(), flags))
                                                                 : Fd();
}

bool Terminal::is(const struct stat& file) const {
  const dev_t dev_tty = makedev(5, 0);
  return S_ISCHR(file.st_mode) &&
         ((file.st_rdev == device_ && file.st_dev == file_system_) || file.st_rdev == dev_tty);
}

bool Terminal::has_unread_input() const {
  // Unlike FIONREAD, poll first waits for what the kernel has yet to pass from master to slave.
  pollfd entry{.fd = slave_.get(), .events = POLLIN};
  return poll(&entry, 1, 0) < 0 || (entry.revents & POLLIN) != 0;
}

bool Terminal::has_blocked_reader() {
  if (!probe_) {
    probe_ = open_slave(O_RDONLY | O_NONBLOCK);
  }
  // A blocked reader holds the lock that even an empty read needs.
  char unused = 0;
  return read(probe_.get(), &unused, 0) < 0 && errno == EAGAIN;
}

bool Terminal::is_raw() const {
  return (settings_of(slave_.get()).c_lflag & ICANON) == 0;
}

bool Terminal::makes_signals() const {
  return (settings_of(slave_.get()).c_lflag & ISIG) != 0;
}

pid_t Terminal::foreground_group() const {
  return tcgetpgrp(master_.get());
}

bool Terminal::has_line_editor() const {
  const termios settings = settings_of(slave_.get());
  // Node's raw mode, unlike others, turns ONLCR on without OPOST.
  const bool is_node = (settings.c_oflag & (ONLCR | OPOST)) == ONLCR;
  return is_raw() && (is_readline(settings) || is_node);
}

bool Terminal::is_nonblocking() const {
  return (fcntl(slave_.get(), F_GETFL) & O_NONBLOCK) != 0;
}

std::optional<std::chrono::milliseconds> Terminal::read_timeout() const {
  const termios settings = settings_of(slave_.get());
  if ((settings.c_lflag & ICANON) != 0 || settings.c_cc[VMIN] != 0) {
    return std::nullopt;
  }
  return std::chrono::milliseconds(100 * settings.c_cc[VTIME]);
}

bool Terminal::hides_input() const {
  return !muted_ && (settings_of(slave_.get()).c_lflag & (ICANON | ECHO)) == ICANON;
}

Echo Terminal::settle_echo(const Typed& typed, bool may_print) {
  termios settings = settings_of(slave_.get());
  const tcflag_t flags = settings.c_lflag;
  const bool echoes = (flags & ECHO) != 0;
  if (!is_plain_) {
    return echoes || (flags & ICANON) == 0 ? Echo::by_terminal : Echo::none;
  }
  if (echoes && starts_echoing_ && !may_print && echoes_plainly(typed, settings)) {
    muted_ = false;
    return Echo::by_terminal;
  }
  muted_ = muted_ || echoes;
  settings.c_lflag &= ~static_cast<tcflag_t>(ECHO | ECHONL);
  if (settings.c_lflag != flags) {
    tcsetattr(slave_.get(), TCSANOW, &settings);
  }
  if ((flags & ICANON) == 0) {
    return !muted_ && is_readline(settings) ? Echo::by_readline : Echo::by_editor;
  }
  // With ECHONL it has asked the terminal for the newline, and will print none of its own.
  return muted_ || (flags & ECHONL) != 0 ? Echo::none : Echo::newline;
}

std::string Terminal::bytes_for(const Typed& typed) const {
  if (typed.kind == InputKind::eof) {
    return {end_of_input};
  }
  if (typed.kind == InputKind::key) {
    return typed.bytes;
  }
  const termios settings = settings_of(slave_.get());
  const bool line_mode = (settings.c_lflag & ICANON) != 0;
  const char enter = is_plain_ || line_mode ? '\n' : '\r';
  return (line_mode ? protect_line(typed.bytes, settings) : typed.bytes) + enter;
}

} // namespace rehearse
