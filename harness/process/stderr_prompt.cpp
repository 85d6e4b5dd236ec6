#include "process/stderr_prompt.hpp"

#include "process/procfs.hpp"

namespace rehearse {

bool prompts_on_stderr(pid_t reader) {
  const std::string name = procfs::program_name(reader);
  return name.starts_with("python") || name.starts_with("pypy") || name == "bash";
}

bool is_prompt(std::string_view text, const std::string& output,
               const std::function<bool(std::string_view)>& is_expected) {
  if (is_expected && is_expected(output)) {
    return false;
  }
  // Warnings and traces end their lines, and few prompts do.
  return !text.ends_with('\n') || (is_expected && is_expected(output + std::string(text)));
}

} // namespace rehearse
