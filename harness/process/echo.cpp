#include "process/echo.hpp"

#include "support/text.hpp"

namespace rehearse {

EchoFilter::EchoFilter(const Typed& typed, Echo echo) : may_scroll_(echo == Echo::by_readline) {
  if (typed.kind != InputKind::line || echo == Echo::none) {
    return;
  }
  if (echo == Echo::newline) {
    echoes_.emplace_back("\n");
    return;
  }
  for (const std::string_view line : split(typed.bytes, '\n')) {
    echoes_.push_back(std::string(line) + (echo == Echo::by_editor ? "\r\n" : "\n"));
  }
}

void EchoFilter::strip(std::string& output) {
  if (may_scroll_ && is_waiting() && !search_start_) {
    if (!contains(output, "\n")) {
      return;
    }
    undo_scrolling(output);
  }
  while (is_waiting()) {
    const std::string& echo = echoes_.front();
    const std::size_t at =
        search_start_ ? output.find(echo, *search_start_) : output.rfind(echo, 0);
    if (at == std::string::npos) {
      break;
    }
    output.erase(at, echo.size());
    search_start_ = at;
    echoes_.pop_front();
  }
  if (is_waiting() && !search_start_ && !echoes_.front().starts_with(output)) {
    echoes_.clear();
  }
}

// Readline goes back to the left margin each time that it scrolls a long line.
void EchoFilter::undo_scrolling(std::string& output) const {
  const std::size_t end = output.find('\n');
  if (output.find('\r') < end) {
    output.replace(0, end + 1, echoes_.front());
  }
}

} // namespace rehearse
