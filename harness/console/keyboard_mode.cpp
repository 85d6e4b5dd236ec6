#include "console/keyboard_mode.hpp"

#include <array>
#include <cerrno>
#include <csignal>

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

} // namespace rehearse
