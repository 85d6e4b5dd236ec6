#include "process/session.hpp"

#include "process/interrupt.hpp"
#include "process/procfs.hpp"
#include "process/stderr_prompt.hpp"
#include "support/text.hpp"
#include "transcript/words.hpp"

#include <algorithm>
#include <csignal>
#include <utility>

#include <poll.h>
#include <sys/wait.h>

namespace rehearse {
namespace {

using namespace std::chrono_literals;
using Kind = Ending::Kind;

constexpr auto measuring_interval = 20ms;

Ending ending_of(const Child::Outcome& outcome) {
  if (WIFSIGNALED(outcome.status)) {
    return {Kind::signalled, WTERMSIG(outcome.status)};
  }
  return {Kind::exited, WEXITSTATUS(outcome.status)};
}

} // namespace

Session::Session(const Launch& launch)
    : limits_(launch.limits), care_(launch.care), supervisor_(launch.supervisor), channel_(launch),
      child_(launch, channel_.child_streams()), pacer_(care_, limits_.wall), log_(launch.display),
      meter_(child_.pid(), limits_), wall_clock_(limits_.wall) {
  channel_.close_child_ends();
  if (Terminal* const terminal = channel_.terminal()) {
    watcher_.emplace(child_.pid(), supervisor_ ? supervisor_->processes() : 0, *terminal);
  } else {
    channel_.send_and_close(*launch.piped_input);
  }
}

bool Session::advance(const Listener& listener) {
  last_counted_ = turn_started_ = Clock::now();
  last_seen_waiting_.reset();
  reader_ = 0;
  pacer_.start_turn();
  break_silence();
  std::optional<TurnEnd> end = collect_turn(listener);
  while (end && end_of_input_ && repeat_end_of_input()) {
    end = collect_turn(listener);
  }
  if (end && end->is_guess()) {
    wall_clock_.excuse(Clock::now() - last_activity_);
  }
  const auto [pacing, hasty] = end.value_or(TurnEnd{});
  log_.end_turn(pacing, hasty);
  count_wall_time();
  if (listener.show) {
    listener.show(log_.take_unshown());
  }
  return !ending_;
}

bool Session::linger(const Listener& listener) {
  while (!ending_ && !listener.cuts_short()) {
    take_events(listener);
  }
  listener.show(log_.take_unshown());
  return !ending_;
}

// False if the program has ended.
bool Session::take_events(const Listener& listener) {
  channel_.flush();
  const Channel::Events events = channel_.wait(child_.exit_fd(), time_to_next_look(listener));
  throw_if_interrupted();
  if (events.exit || (child_.exit_fd() < 0 && child_.has_ended())) {
    end_run(std::nullopt);
    return false;
  }
  if (events.output) {
    collect_output(listener);
  }
  return true;
}

std::optional<TurnEnd> Session::collect_turn(const Listener& listener) {
  while (!ending_ && take_events(listener)) {
    check_limits();
    const std::optional<TurnEnd> end = ending_ ? std::nullopt : check_for_wait(listener);
    if (!end && !ending_ && listener.cuts_short && Clock::now() - turn_started_ > 100ms &&
        wants_keys() && listener.cuts_short()) {
      return TurnEnd{Pacing::assumed};
    }
    if (!end) {
      continue;
    }
    // What it printed just before it blocked is still to be read. That undoes a guess, and on a
    // display it may have been a question, whose answer is all that it waited for.
    const bool printed = collect_output(listener);
    if (!ending_ && (!printed || (!end->is_guess() && log_.emulator() == nullptr))) {
      move_prompt_to_output(listener);
      return end;
    }
  }
  return std::nullopt;
}

bool Session::collect_output(const Listener& listener) {
  const auto room = [this] {
    return limits_.output - std::min(output_size_, limits_.output);
  };
  std::string bytes;
  const std::size_t kept = room();
  // More than a terminal holds, and little enough to be emulated between two looks at the limits.
  constexpr std::size_t most_to_emulate = 128 * kilobyte;
  output_size_ += channel_.read_output(
      bytes, log_.emulator() != nullptr ? std::min(kept, most_to_emulate) : kept);
  output_size_ += channel_.read_ignored_stderr(ignored_stderr_, room());
  bytes.resize(std::min(bytes.size(), kept));

  input_on_offer_ = input_on_offer_ && channel_.has_unread_input();
  if (input_on_offer_) {
    log_.add_late_output(bytes);
  } else {
    log_.add_output(bytes);
  }
  if (const std::string replies = log_.take_replies(); !replies.empty()) {
    channel_.send(replies);
  }
  if (output_size_ > limits_.output) {
    child_.stop();
    ending_ = {Kind::output_limit};
  }
  if (bytes.empty()) {
    return false;
  }
  break_silence();
  if (listener.show) {
    listener.show(log_.take_unshown());
  }
  return true;
}

std::optional<TurnEnd> Session::check_for_wait(const Listener& listener) {
  if (!watcher_ || channel_.has_unread_input()) {
    return std::nullopt;
  }
  Terminal& terminal = *channel_.terminal();
  const Observation observation = watcher_->look();
  if (observation.state == Observation::State::waiting) {
    reader_ = observation.reader;
    last_seen_waiting_ = Clock::now();
  }
  const auto outlook = [&] {
    return listener.outlook ? listener.outlook(output() + prompt_on_stderr(listener))
                            : Outlook::unknown;
  };
  return pacer_.decide({
      .observation = observation,
      .silence = Clock::now() - last_activity_,
      .usage = usage_,
      .outlook = outlook,
      .terminal_suggests_polling = [&] { return terminal.is_raw() || terminal.is_nonblocking(); },
      .has_blocked_reader = [&] { return terminal.has_blocked_reader(); },
      .out_of_time = wall_clock_.has_run_out(),
      .awaits_signal = listener.awaits_signal,
  });
}

// Empty if there is none.
std::string Session::prompt_on_stderr(const Listener& listener) const {
  if (ignored_stderr_.size() == stale_stderr_ || log_.emulator() != nullptr ||
      care_ == Care::legacy || !prompts_on_stderr(reader_)) {
    return "";
  }
  const std::string_view last = tail(ignored_stderr_, channel_.last_stderr_write());
  return is_prompt(last, output(), listener.matches) ? std::string(last) : "";
}

void Session::move_prompt_to_output(const Listener& listener) {
  if (const std::string prompt = prompt_on_stderr(listener); !prompt.empty()) {
    log_.add_output(prompt);
    ignored_stderr_.resize(ignored_stderr_.size() - prompt.size());
  }
  stale_stderr_ = ignored_stderr_.size();
}

void Session::check_limits() {
  const Clock::time_point now = Clock::now();
  if (ending_ || now - last_measured_ < measuring_interval) {
    return;
  }
  usage_ = meter_.measure();
  count_wall_time();
  last_measured_ = now;
  if (usage_.processes > limits_.processes) {
    end_run(Kind::process_limit);
  } else if (usage_.memory > limits_.memory ||
             (supervisor_ && supervisor_->has_overflowed(child_.pid()))) {
    end_run(Kind::memory_limit);
  } else if (usage_.cpu_time > limits_.time) {
    end_run(Kind::time_limit);
  } else if (is_past_wall_limit()) {
    end_run(Kind::wall_limit);
  }
}

// If it is we who keep the program waiting, the pacer ends the turn instead, at its next look.
bool Session::is_past_wall_limit() const {
  const bool is_kept_waiting = last_seen_waiting_ && Clock::now() - *last_seen_waiting_ < 250ms;
  return wall_clock_.has_run_out() && !is_kept_waiting;
}

// On a terminal the end of input is one event, and the next read blocks again. To make it last, as
// it does on a pipe, we repeat it, and in batches once the program is plainly in a loop.
bool Session::repeat_end_of_input() {
  constexpr std::size_t single_repeats = 16;
  constexpr std::size_t most_silent_repeats = 32;
  constexpr std::size_t most_repeats = 4096;
  constexpr std::size_t batch = 1024;

  EndOfInput& state = *end_of_input_;
  state.silent_repeats = output_size_ == state.output_size ? state.silent_repeats + 1 : 0;
  state.output_size = output_size_;
  if (++state.repeats > most_repeats || state.silent_repeats > most_silent_repeats) {
    end_run(Kind::waiting);
    return false;
  }
  const std::size_t count = state.repeats <= single_repeats ? 1 : batch;
  Terminal& terminal = *channel_.terminal();
  terminal.settle_echo({InputKind::eof}, /*may_print=*/true);
  channel_.send(std::string(count, terminal.bytes_for({InputKind::eof}).front()));
  break_silence();
  return true;
}

bool Session::let_supervisor_stop() {
  if (!supervisor_ || !supervisor_->ask_to_stop(child_.pid())) {
    return false;
  }
  const Clock::time_point deadline = Clock::now() + 1min;
  while (!child_.has_ended() && Clock::now() < deadline) {
    pollfd exit{.fd = child_.exit_fd(), .events = POLLIN};
    poll(&exit, 1, measuring_interval.count());
  }
  return true;
}

// With no reason, the program has ended by itself.
void Session::end_run(std::optional<Kind> reason) {
  const bool has_stopped_it = reason == Kind::waiting && let_supervisor_stop();
  const Child::Outcome& outcome = child_.stop();
  ending_ = reason ? Ending{*reason} : ending_of(outcome);
  // A run that passes a limit between two measurements must not do better than one that is caught.
  const bool within_limits = !reason || reason == Kind::waiting;
  if (within_limits && outcome.peak_memory > limits_.memory) {
    ending_ = {Kind::memory_limit};
  } else if (within_limits && outcome.cpu_time > limits_.time) {
    ending_ = {Kind::time_limit};
  }
  // After a wait, any more output is only what its processes made of being killed.
  if (reason != Kind::waiting) {
    collect_output({});
  }
  if (supervisor_ && (ending_->kind == Kind::exited || ending_->kind == Kind::signalled)) {
    ending_ = supervisor_->ending(*ending_, output() + ignored_stderr_);
  }
  if (has_stopped_it) {
    const Ending reported = supervisor_->ending({Kind::exited}, "");
    ending_ = reported.reason.empty() ? *ending_ : reported;
  }
  if (input_on_offer_) {
    log_.take_back_input();
  }
}

bool Session::wants_keys() const {
  return channel_.terminal() != nullptr && channel_.terminal()->is_raw();
}

bool Session::edits_lines() const {
  return channel_.terminal() != nullptr && channel_.terminal()->has_line_editor();
}

bool Session::hides_input() const {
  return channel_.terminal() != nullptr && channel_.terminal()->hides_input();
}

bool Session::takes_ctrl_c() const {
  return wants_keys() && !channel_.terminal()->makes_signals();
}

bool Session::uses_curses() const {
  const auto has_library = [](pid_t process) {
    const std::string maps = procfs::read(procfs::path_of(process, "maps")).value_or("");
    return contains(maps, "/libncurses") || contains(maps, "/libslang");
  };
  return !ending_ && wants_keys() && !edits_lines() &&
         std::ranges::any_of(procfs::tree_of(child_.pid(), limits_.processes), has_library);
}

// To the process that reads, if one does, so that a shell around it is spared.
void Session::send_signal(int number) {
  const pid_t group = channel_.terminal()->foreground_group();
  if (reader_ > 0) {
    kill(reader_, number);
  } else if (group > 1) {
    kill(-group, number);
  }
}

void Session::type(const Typed& typed) {
  Emulator* const emulator = log_.emulator();
  const bool interrupts = is_signal(typed.kind, typed.bytes);
  input_on_offer_ =
      log_.turns().back().pacing == Pacing::assumed && !interrupts && emulator == nullptr;
  Terminal& terminal = *channel_.terminal();
  const Echo echo = terminal.settle_echo(typed, input_on_offer_);
  // What a person records has to match a quick run, in which that newline is output.
  log_.start_turn(typed, echo == Echo::newline && care_ == Care::live ? Echo::none : echo);
  if (interrupts) {
    watcher_->expect_signals();
  }
  if (typed.kind == InputKind::signal) {
    send_signal(signal_number(typed.bytes).value());
  } else if (typed.kind == InputKind::key && emulator != nullptr) {
    channel_.send(emulator->bytes_of_key(typed.bytes));
  } else {
    channel_.send(terminal.bytes_for(typed));
  }
  if (typed.kind == InputKind::eof) {
    end_of_input_ = {.output_size = output_size_};
  }
}

Recording Session::finish() {
  if (!ending_) {
    end_run(Kind::waiting);
  }
  using std::chrono::duration_cast;
  return {.turns = log_.take(),
          .ignored_stderr = std::move(ignored_stderr_),
          .ending = *ending_,
          .started = duration_cast<std::chrono::milliseconds>(started_.time_since_epoch()),
          .wall_time = duration_cast<std::chrono::microseconds>(wall_clock_.elapsed()),
          .care = care_,
          .overslept = ending_->kind == Kind::wall_limit && wall_clock_.was_mostly_asleep()};
}

void Session::count_wall_time() {
  const Clock::time_point now = Clock::now();
  wall_clock_.count(now - std::exchange(last_counted_, now), usage_);
}

void Session::break_silence() {
  last_activity_ = Clock::now();
  pacer_.break_silence();
}

// The kernel does not tell us when a program blocks, so we look: soon after it has printed, and
// ever less often while it is silent. Until it has printed, its output will most likely wake us.
std::chrono::nanoseconds Session::time_to_next_look(const Listener& listener) const {
  constexpr auto longest = 5ms;
  if (!watcher_ && child_.exit_fd() >= 0) {
    return measuring_interval;
  }
  const bool is_first_turn = log_.turns().size() == 1;
  // A time-out that comes before the kernel's next tick has it set the hardware's timer twice,
  // which in a virtual machine costs a good part of a quick turn.
  if (output().empty() && listener.expects_output && !is_first_turn) {
    return longest;
  }
  const auto before_output = is_first_turn ? 1000us : 200us;
  return std::clamp<std::chrono::nanoseconds>((Clock::now() - last_activity_) / 2,
                                              output().empty() ? before_output : 20us, longest);
}

} // namespace rehearse
