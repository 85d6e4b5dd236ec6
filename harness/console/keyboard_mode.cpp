#include "console/keyboard_mode.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <utility>

#include <termios.h>
#include <unistd.h>

namespace rehearse {
namespace {

constexpr std::array deadly_signals{SIGABRT,   SIGALRM, SIGBUS,  SIGFPE,  SIGHUP,  SIGILL,
                                    SIGINT,    SIGIO,   SIGPIPE, SIGPROF, SIGPWR,  SIGQUIT,
                                    SIGSEGV,   SIGSYS,  SIGTERM, SIGTRAP, SIGUSR1, SIGUSR2,
                                    SIGVTALRM, SIGXCPU, SIGXFSZ};

// Signal handlers can reach nothing else.
termios original_settings;
termios key_settings;

void restore_and_die(int number) {
  tcsetattr(STDIN_FILENO, TCSANOW, &original_settings);
  signal(number, SIG_DFL);
  raise(number);
}

// SIGSTOP is used because SIGTSTP is blocked while its own handler runs.
void restore_and_stop(int /*number*/) {
  const int saved = errno;
  tcsetattr(STDIN_FILENO, TCSANOW, &original_settings);
  raise(SIGSTOP);
  tcsetattr(STDIN_FILENO, TCSANOW, &key_settings);
  errno = saved;
}

// A signal that is ignored, or that has another handler, stays so.
void swap_handler(int number, void (*from)(int), void (*to)(int)) {
  struct sigaction current {};
  if (sigaction(number, nullptr, &current) == 0 && current.sa_handler == from) {
    signal(number, to);
  }
}

// With `is_off` false, the flag is as the terminal had it.
void turn_off(tcflag_t termios::*flags, tcflag_t flag, bool is_off) {
  const tcflag_t wanted =
      (key_settings.*flags & ~flag) | (is_off ? 0 : original_settings.*flags & flag);
  if (std::exchange(key_settings.*flags, wanted) != wanted) {
    tcsetattr(STDIN_FILENO, TCSANOW, &key_settings);
  }
}

} // namespace

KeyboardMode::KeyboardMode() {
  tcgetattr(STDIN_FILENO, &original_settings);
  key_settings = original_settings;
  key_settings.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | IEXTEN);
  key_settings.c_iflag &= ~static_cast<tcflag_t>(ICRNL | INLCR | IXON);
  key_settings.c_cc[VMIN] = 1;
  key_settings.c_cc[VTIME] = 0;
  for (const int number : deadly_signals) {
    swap_handler(number, SIG_DFL, restore_and_die);
  }
  swap_handler(SIGTSTP, SIG_DFL, restore_and_stop);
  tcsetattr(STDIN_FILENO, TCSANOW, &key_settings);
}

KeyboardMode::~KeyboardMode() {
  swap_handler(SIGTSTP, restore_and_stop, SIG_DFL);
  tcsetattr(STDIN_FILENO, TCSANOW, &original_settings);
  for (const int number : deadly_signals) {
    swap_handler(number, restore_and_die, SIG_DFL);
  }
}

void KeyboardMode::pass_output_through(bool unchanged) {
  turn_off(&termios::c_oflag, OPOST, unchanged);
}

void KeyboardMode::take_signals_as_keys(bool are_keys) {
  turn_off(&termios::c_lflag, ISIG, are_keys);
}

} // namespace rehearse
