#include "process/coprocess.hpp"

#include "process/interrupt.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>

namespace rehearse {
namespace {

Launch on_pipes(Launch launch) {
  launch.piped_input = "";
  launch.stderr_mode = StderrMode::ignore;
  return launch;
}

} // namespace

Coprocess::Coprocess(Launch launch)
    : launch_(on_pipes(std::move(launch))), channel_(launch_),
      child_(launch_, channel_.child_streams()) {
  channel_.close_child_ends();
}

std::string Coprocess::ask(std::string_view line) {
  using namespace std::chrono_literals;
  const Limits& limits = launch_.limits;
  const auto deadline = std::chrono::steady_clock::now() + limits.wall;
  channel_.send(std::string(line) + '\n');
  while (!contains(received_, "\n")) {
    channel_.flush();
    channel_.wait(child_.exit_fd(), 100ms);
    throw_if_interrupted();
    const bool ended = child_.has_ended();
    channel_.read_output(received_, limits.output);
    channel_.read_ignored_stderr(errors_, limits.output);
    if (received_.size() + errors_.size() > limits.output) {
      fail(fmt::format("printed more than {}", format_size(limits.output)));
    } else if (ended && !contains(received_, "\n")) {
      fail("ended without an answer");
    } else if (std::chrono::steady_clock::now() > deadline) {
      fail(fmt::format("gave no answer in {}", format_duration(limits.wall)));
    }
  }
  std::string answer = received_.substr(0, received_.find('\n'));
  received_.erase(0, answer.size() + 1);
  return answer;
}

void Coprocess::fail(std::string_view what_happened) {
  constexpr std::size_t shown = 500;
  const std::string_view said = trim(tail(errors_, shown));
  throw Error(said.empty() ? std::string(what_happened)
                           : fmt::format("{}; it said:\n{}", what_happened, visible_lines(said)));
}

} // namespace rehearse
